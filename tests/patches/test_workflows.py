"""An old release of each library does all that its tutorials do, and gives the numbers of its own date.

Patches: each
"""

import sys

from grid_page import reason_for
from support.stacks import STACKS
from workflow_runs import compare, errors, run_steps


def pytest_generate_tests(metafunc):
    config = metafunc.config
    metafunc.parametrize(
        "release", [] if config.getoption("patch") else STACKS[config.getoption("stack")].workflows.split()
    )


def test_every_step_passes_with_the_same_numbers(release):
    outcomes = run_steps(sys.executable, release.partition("-")[0], "on")
    agrees = compare(release, outcomes)
    assert errors(outcomes) == {} and len(agrees) > 25
    assert [step for step in agrees if not agrees[step] and not reason_for(step, "other numbers")] == []
