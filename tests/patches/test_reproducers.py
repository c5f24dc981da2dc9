"""Every reproducer: red without its patch, for the declared reason, then green with it, alone and among the others.

Patches: each
"""

from contextlib import closing

import pytest
from support.catalogue import BOUNDS, ENTRIES, PATCHES, chosen_patches, is_applied_here, is_for
from support.ledger import KEPT, PROVEN, VIOLATED, Ledger
from support.programs import SLOW_IMPORTS
from support.stacks import STACKS

from compatshim._model.declaration import targets_of
from compatshim._verify import Verifier

IMPORTS_FOR_ITSELF = {"torchaudio.without_native_ops"}
"""Patches whose reproducers must be the first to import the library."""


def pytest_generate_tests(metafunc):
    config = metafunc.config
    stack, ledger = STACKS[config.getoption("stack")], Ledger(config)
    ids = [key for key, entry in ENTRIES.items() if entry.library in stack.libraries and not ledger.spares(PROVEN, key)]
    ids = [key for key in ids if is_for(stack, key, is_brief=config.getoption("brief"))]
    if ledger.is_quick:
        ids = list(filter(is_applied_here, ids))
    if "patch_id" in metafunc.fixturenames:
        metafunc.parametrize("patch_id", chosen_patches(config) or ids)


def shared_imports(entry):
    mends_an_import = any(target.before_import for target in targets_of(PATCHES[entry.id]))
    return () if mends_an_import or entry.id in IMPORTS_FOR_ITSELF else SLOW_IMPORTS[entry.library]


@pytest.fixture(scope="module")
def verifier():
    with closing(Verifier(timeout=240, thorough=True, shared_imports=shared_imports)) as verifier:
        yield verifier


def test_verdict(patch_id, verifier, ledger, request):
    (verdict,) = verifier.verify([ENTRIES[patch_id]])
    assert verdict.is_acceptable(ENTRIES[patch_id]), verdict
    if verdict.verdict == "fixed":
        ledger.note(PROVEN, patch_id)
    else:
        assert not request.config.getoption("patch"), f"choose a STACK that has the bug: {verdict.detail}"


def test_bounds(verifier, stack, ledger, request):
    """A bound that is violated shows its symptom, and one that is kept lets its reproducer pass."""
    needed = [entry for entry in BOUNDS.values() if entry.library in stack.libraries and entry.is_needed()]
    for entry in [] if request.config.getoption("patch") or stack.only else needed:
        fact = VIOLATED if entry.violation() else KEPT
        if not ledger.spares(fact, entry.id):
            (verdict,) = verifier.verify([entry])
            assert verdict.verdict == ("violated" if entry.violation() else "not-needed"), verdict
            ledger.note(fact, entry.id)
