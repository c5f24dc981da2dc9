"""Every reproducer, as `compatshim verify` runs it: red without its patch, for the declared reason, then green."""

import json
import subprocess
import sys

from support.stacks import STACKS, first_proven_on

from compatshim._flags import find_patches


def pytest_generate_tests(metafunc):
    name = metafunc.config.getoption("stack")
    ids = [key for key in find_patches() if key.partition(".")[0] in STACKS[name].libraries]
    if metafunc.config.getoption("unproven_only"):
        ids = [key for key in ids if first_proven_on(key) == name]
    metafunc.parametrize("patch_id", ids)


def test_verdict(patch_id, stack):
    result = subprocess.run(
        [sys.executable, "-m", "compatshim", "verify", "--json", "--timeout=240", patch_id],
        capture_output=True,
        text=True,
    )
    (record,) = json.loads(result.stdout)
    verdict, reason = stack.verdict(patch_id)
    assert (record["verdict"], reason in record["detail"], result.returncode) == (verdict, True, 0), record["detail"]
