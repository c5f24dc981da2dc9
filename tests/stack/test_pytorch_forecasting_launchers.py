import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.jobs import run_job
from support.ports import free_port
from support.sandbox import ROOT

JOB = ROOT / "tests" / "support" / "sharded_job.py"
ON = {"COMPATSHIM": "on", "COMPATSHIM_STRICT": "on", "PYTHONPATH": ROOT / "tests"}


@pytest.mark.parametrize(("strategy", "ranks", "scripts"), [("ddp", 3, 3), ("ddp_spawn", 2, 1), ("ddp_fork", 3, 1)])
def test_lightnings_launchers(strategy, ranks, scripts, tmp_path):
    output = run_job(tmp_path, sys.executable, JOB, strategy, ranks, 1, **ON)
    assert 1 <= output.count("job finished") <= scripts


def test_two_nodes_under_torchrun(tmp_path):
    port = free_port()

    def node(rank):
        (tmp_path / str(rank)).mkdir()
        torchrun = [
            "-m",
            "torch.distributed.run",
            "--nnodes=2",
            f"--node_rank={rank}",
            "--master_addr=127.0.0.1",
            f"--master_port={port}",
        ]
        command = [
            sys.executable,
            "-m",
            "compatshim",
            "run",
            "--",
            sys.executable,
            *torchrun,
            JOB,
            "ddp",
            1,
            2,
        ]
        return run_job(tmp_path / str(rank), *command, PYTHONPATH=ROOT / "tests")

    with ThreadPoolExecutor() as pool:
        assert ["job finished" in output for output in pool.map(node, range(2))] == [True, True]
