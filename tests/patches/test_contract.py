"""Each patch applies before or after import, applies once, reverts exactly, and survives pickling.

Patches: each
"""

from support.stacks import STACKS

from compatshim import testing


def pytest_generate_tests(metafunc):
    patterns = [f"{library}.*" for library in STACKS[metafunc.config.getoption("stack")].importable]
    metafunc.parametrize("ids", [patch_id] if (patch_id := metafunc.config.getoption("patch")) else patterns)


def test_the_contract_is_kept(ids):
    testing.check_contract(ids)
