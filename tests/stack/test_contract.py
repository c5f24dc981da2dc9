import json
import subprocess
import sys

from support.sandbox import ROOT, clean_environment
from support.stacks import STACKS

from compatshim._flags import find_patches


def pytest_generate_tests(metafunc):
    metafunc.parametrize("library", STACKS[metafunc.config.getoption("stack")].importable)


def test_every_patch_keeps_the_contract(library, tmp_path):
    command = [sys.executable, ROOT / "tests" / "support" / "contract.py", library]
    result = subprocess.run(command, cwd=tmp_path, env=clean_environment(), capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    outcomes = json.loads(result.stdout.splitlines()[-1])
    assert outcomes.keys() == {
        "before import",
        *(key for key in find_patches() if key.startswith(f"{library}.")),
    }
    failures = [f"{name}: {outcome}" for name, outcome in outcomes.items() if outcome != "passed"]
    assert not failures, "\n".join(failures)
