import sys

import pytest
from support.jobs import run_job, run_on_two_nodes
from support.sandbox import ROOT

pytestmark = pytest.mark.whole_job

JOB = ROOT / "tests" / "support" / "sharded_job.py"
ON = {"COMPATSHIM": "on", "COMPATSHIM_STRICT": "on", "PYTHONPATH": ROOT / "tests"}


@pytest.mark.parametrize(("strategy", "ranks", "scripts"), [("ddp", 3, 3), ("ddp_spawn", 2, 1), ("ddp_fork", 3, 1)])
def test_lightnings_launchers(strategy, ranks, scripts, tmp_path):
    output = run_job(tmp_path, sys.executable, JOB, strategy, ranks, 1, **ON)
    assert 1 <= output.count("job finished") <= scripts


def test_two_nodes_under_torchrun(tmp_path):
    outputs = run_on_two_nodes(tmp_path, JOB, "ddp", 1, 2, PYTHONPATH=ROOT / "tests")
    assert ["job finished" in output for output in outputs] == [True, True]
