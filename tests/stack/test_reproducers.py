"""Every reproducer, as `compatshim verify` runs it: red without its patch, for the declared reason, then green."""

import json
import subprocess
import sys

from support.stacks import STACKS

from compatshim._flags import find_patches


def pytest_generate_tests(metafunc):
    libraries = STACKS[metafunc.config.getoption("stack")].libraries
    metafunc.parametrize("patch_id", [key for key in find_patches() if key.partition(".")[0] in libraries])


def test_verdict(patch_id, stack):
    result = subprocess.run(
        [sys.executable, "-m", "compatshim", "verify", "--json", "--timeout=240", patch_id],
        capture_output=True,
        text=True,
    )
    (record,) = json.loads(result.stdout)
    verdict, reason = stack.not_fixed.get(patch_id, ("fixed", "with it: passes"))
    assert (record["verdict"], reason in record["detail"], result.returncode) == (verdict, True, 0), record["detail"]
