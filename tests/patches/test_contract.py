"""Each patch applies before or after import, applies once, reverts exactly, and survives pickling.

Patches: each
"""

from support.catalogue import ENTRIES, is_applied_here, is_for
from support.ledger import CONTRACT, Ledger
from support.stacks import STACKS

from compatshim import testing


def pytest_generate_tests(metafunc):
    config = metafunc.config
    ledger, only, stack = Ledger(config), config.getoption("patch"), STACKS[config.getoption("stack")]
    wanted = [key for key in ENTRIES if not ledger.is_quick or (is_applied_here(key) and not ledger.has(CONTRACT, key))]
    by_library = {}
    for key in [only] if only else wanted:
        if ENTRIES[key].library in stack.importable and is_for(stack, key, is_brief=bool(ledger.folder)):
            by_library.setdefault(ENTRIES[key].library, []).append(key)
    metafunc.parametrize("ids", by_library.values(), ids=list(by_library))


def test_the_contract_is_kept(ids, ledger):
    testing.check_contract(*ids)
    for patch_id in filter(is_applied_here, ids):
        ledger.note(CONTRACT, patch_id)
