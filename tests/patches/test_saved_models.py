"""With every default patch on, a correct program gets the same bits, and its files travel both ways."""

import pickle
import sys

import pytest
from support.jobs import run_job
from support.sandbox import ROOT, write
from support.stacks import STACKS

pytestmark = pytest.mark.whole_job

# Nothing that is unpickled may fetch it.
WITHOUT_COMPATSHIM = """
import runpy, sys
sys.modules["compatshim"] = None
sys.argv.pop(0)
runpy.run_path(sys.argv[0])
"""


def pytest_generate_tests(metafunc):
    metafunc.parametrize("library", STACKS[metafunc.config.getoption("stack")].importable)


def test_same_forecasts_and_models_load_either_way(library, tmp_path):
    script, plain = ROOT / "tests" / "support" / "seeded_run.py", write(tmp_path / "plain.py", WITHOUT_COMPATSHIM)

    def run(*command, **variables):
        run_job(tmp_path, sys.executable, *command, **variables)
        return pickle.loads((tmp_path / command[command.index(library) + 1] / "outcome.pkl").read_bytes())

    (expected,), applied = run(plain, script, library, "unpatched")
    assert expected and applied is None
    forecasts, applied = run(script, library, "patched", "unpatched", COMPATSHIM="on", COMPATSHIM_STRICT="on")
    assert forecasts == [expected, expected] and any(key.startswith(library) for key in applied)
    assert run(plain, script, library, "again", "patched") == ([expected, expected], None)
