"""Every reproducer, as `compatshim verify` runs it: red without its patch, for the declared reason, then green."""

import json
import subprocess
import sys
from fnmatch import fnmatch

from support.stacks import STACKS

from compatshim._flags import find_patches


def expected(patch_id, stack):
    if patch_id.partition(".")[0] not in stack.libraries:
        return None, None
    if patch_id in stack.skipped:
        return "skipped", stack.skipped[patch_id]
    if any(fnmatch(patch_id, pattern) for pattern in stack.not_needed.split()):
        return "not-needed", "the reproducer passes"
    return "fixed", "with it: passes"


def pytest_generate_tests(metafunc):
    name = metafunc.config.getoption("stack")
    ids = [key for key in find_patches() if key.partition(".")[0] in STACKS[name].libraries]
    if metafunc.config.getoption("unproven_only"):
        first_fixed = {key: next(each for each in STACKS if expected(key, STACKS[each])[0] == "fixed") for key in ids}
        ids = [key for key in ids if first_fixed[key] == name]
    metafunc.parametrize("patch_id", ids)


def test_verdict(patch_id, stack):
    result = subprocess.run(
        [sys.executable, "-m", "compatshim", "verify", "--json", "--timeout=240", patch_id],
        capture_output=True,
        text=True,
    )
    (record,) = json.loads(result.stdout)
    verdict, reason = expected(patch_id, stack)
    assert (record["verdict"], reason in record["detail"], result.returncode) == (verdict, True, 0), record["detail"]
