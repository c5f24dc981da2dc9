import sys

import pytest
from support.jobs import run_job
from support.sandbox import ROOT
from support.stacks import STACKS

pytestmark = pytest.mark.whole_job


def pytest_generate_tests(metafunc):
    libraries = tuple(STACKS[metafunc.config.getoption("stack")].libraries)
    names = sorted(path.name for path in (ROOT / "examples").glob("*.py"))
    metafunc.parametrize("example", [name for name in names if name.startswith(libraries)])


def test_forecasts_match_after_a_plain_reload(example, tmp_path):
    assert "The forecasts match." in run_job(tmp_path, sys.executable, ROOT / "examples" / example)
