"""Runs after the stacks, and only with `--ledger`."""

from support.catalogue import BOUNDS, PATCHES
from support.ledger import COMPARED, KEPT, PROVEN, REACHED, VIOLATED
from support.programs import PROGRAMS, is_whole_job


def test_some_stack_proved_each_patch(ledger):
    assert [key for key in PATCHES if not ledger.has(PROVEN, key)] == []


def test_its_unaffected_program_passed_through_each_patch_where_it_is_applied(ledger):
    assert [key for key in PATCHES if not ledger.has(REACHED, f"{key} {key}")] == []


def test_each_program_ran_on_some_stack(ledger):
    assert [each for each in PROGRAMS if not is_whole_job(each) and not ledger.has(COMPARED, str(each))] == []


def test_each_bound_was_tried_on_both_sides(ledger):
    assert BOUNDS and [key for key in BOUNDS if not (ledger.has(VIOLATED, key) and ledger.has(KEPT, key))] == []
