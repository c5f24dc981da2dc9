"""Each patch applies before or after import, applies once, reverts exactly, and survives pickling.

Patches: each
"""

from support.catalogue import ENTRIES, chosen_patches, is_for
from support.stacks import STACKS

from compatshim import testing


def pytest_generate_tests(metafunc):
    config = metafunc.config
    only, stack = chosen_patches(config), STACKS[config.getoption("stack")]
    by_library, is_brief = {}, config.getoption("brief")
    for key in only or ENTRIES:
        if ENTRIES[key].library in stack.importable and is_for(stack, key, is_brief):
            by_library.setdefault(ENTRIES[key].library, []).append(key)
    metafunc.parametrize("ids", by_library.values(), ids=list(by_library))


def test_the_contract_is_kept(ids):
    testing.check_contract(*ids)
