"""Fixtures for the tests that run on two simulated GPUs: python -m compatshim.simcuda 2 pytest --on=gpus"""

import os
import subprocess
import sys

import pytest
import torch

from compatshim import simcuda


@pytest.fixture(autouse=True)
def fresh_log(patched):
    assert torch.cuda.get_device_name(1) == "simcuda"
    torch.backends.cudnn.enabled = False
    torch.cuda.set_device(0)
    open(os.environ["SIMCUDA_LOG"], "w").close()


@pytest.fixture
def without_gpu():
    """Runs code in a process that sees no GPU."""

    def run(code, **variables):
        result = subprocess.run(
            [sys.executable, "-c", code],
            env={**simcuda.outside(os.environ), **variables},
            capture_output=True,
            text=True,
        )
        assert result.returncode == 0, result.stderr

    return run
