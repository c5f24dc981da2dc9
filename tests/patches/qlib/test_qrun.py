"""A real `qrun`, started as RD-Agent starts it: PYTHONPATH=./ and none of the host's variables."""

import json
import site
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from support.sandbox import ROOT, write

from compatshim import simcuda

pytestmark = pytest.mark.whole_job

# Qlib builds the model before the dataset, and simulated kernels can't train it, so the run ends there.
DATASET = """
import gc, sys
from qlib.contrib.model.pytorch_transformer import TransformerModel
from qlib.data.dataset import Dataset

class Report(Dataset):
    def __init__(self):
        model = next(item for item in gc.get_objects() if type(item) is TransformerModel)
        print("weights on", next(model.model.parameters()).device)
        sys.exit(0)
"""
CONFIG = {
    "qlib_init": {"provider_uri": "."},
    "task": {
        "model": {
            "class": "TransformerModel",
            "module_path": "qlib.contrib.model.pytorch_transformer",
            "kwargs": {"GPU": 2},
        },
        "dataset": {"class": "Report", "module_path": "workspace_data"},
    },
}


def test_auto_on_reaches_qrun(tmp_path):
    # An environment of its own, which borrows the stack's packages: `auto on` must not affect other tests.
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "env"], check=True)
    python = tmp_path / "env" / "bin" / "python"
    (packages,) = (tmp_path / "env").glob("lib/*/site-packages")
    write(packages / "borrowed.pth", f"{ROOT}\n{site.getsitepackages()[0]}\n")
    for name in ("compatshim.pth", "_compatshim_start/__init__.py"):
        write(packages / name, (ROOT / "startup" / name).read_text())
    write(tmp_path / "workspace_data.py", DATASET)
    write(tmp_path / "conf.yaml", json.dumps(CONFIG))
    bare = {
        "PATH": "/usr/bin:/bin",
        "HOME": str(tmp_path),
        "PYTHONPATH": "./",
        "MLFLOW_DISABLE_TELEMETRY": "true",
        "MLFLOW_ALLOW_FILE_STORE": "true",
    }
    environment = simcuda.inside(bare, simcuda.build(tmp_path), 1, tmp_path / "cuda.log")

    def qrun():
        command = [python, Path(sysconfig.get_path("scripts"), "qrun"), "conf.yaml"]
        result = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=240)
        return result.stdout + result.stderr

    log = qrun()
    assert "invalid device ordinal" in log
    explained = subprocess.run(
        [python, "-m", "compatshim", "explain", "-"], input=log, env=bare, capture_output=True, text=True
    )
    assert explained.stdout.startswith("qlib.gpu_ordinal\n")
    subprocess.run([python, "-m", "compatshim", "auto", "on"], env=bare, check=True)
    log = qrun()
    assert "weights on cuda:0" in log and "GPU=2 asks for cuda:2" in log
