"""Real darts and Qlib on Windows. `make test-windows` runs this under Wine, where each import of them takes long."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from support.catalogue import ENTRIES, PATCHES, is_applied_here
from support.sandbox import ROOT, clean_environment

COMMAND = Path(sys.executable).with_name("compatshim.exe")
IN_TURN = """
import contextlib, json, os, runpy, sys, traceback
if __name__ == "__main__":
    endings, top = {}, os.getcwd()
    for key, script in json.load(open("scripts.json")).items():
        os.mkdir(folder := os.path.join(top, key)), os.chdir(folder)
        sys.argv = [script]
        try:
            runpy.run_path(script, run_name="__main__")
        except SystemExit as stop:
            endings[key] = stop.code
        except Exception:
            endings[key] = traceback.format_exc()[-1500:]
        with contextlib.suppress(Exception):  # Qlib can't be started again while an experiment is open
            sys.modules["qlib.workflow"].R.end_exp()
    failed = {key: code for key, code in endings.items() if code not in (None, 0, 77)}
    json.dump(failed, open(top + "/failed.json", "w"))
"""
DARTS_JOB = """
import numpy as np
from darts import TimeSeries
from darts.metrics import smape
from darts.models import NLinearModel
series = TimeSeries.from_values(np.arange(40, dtype="float32") % 4)
model = NLinearModel(8, 2, n_epochs=1, save_checkpoints=True, model_name="m").fit(series, val_series=series)
model.save("model.pt")
assert NLinearModel.load("model.pt").predict(3, series) == model.predict(3, series)
assert len(NLinearModel.load_from_checkpoint("m").predict(3, series)) == 3
assert smape(series, series) == 0
"""
QLIB_JOB = """
import numpy as np, qlib
from compatshim.patches.qlib._toy import market, provide
from qlib.contrib.model.linear import LinearModel
from qlib.data import D
from qlib.workflow import R
if __name__ == "__main__":
    qlib.init(provider_uri=str(provide(A=[10] * 5, B=[10] * 5)), kernels=2)  # its workers are new processes
    assert np.allclose(D.features(["A", "B"], ["WMA($close, 3)"]), 10)
    with R.start(experiment_name="e"):
        model, data = LinearModel(), market()
        model.fit(data)
        R.save_objects(model=model)
        assert R.load_object("model").predict(data).equals(model.predict(data))
"""


def run(folder, *arguments):
    """Output goes to files, because a service that Wine starts for the job would keep a pipe open."""
    with (
        tempfile.TemporaryFile("w+", errors="replace") as output,
        tempfile.TemporaryFile("w+", errors="replace") as errors,
    ):
        options = {"cwd": folder, "env": clean_environment(COMPATSHIM_STRICT="on"), "stdout": output, "stderr": errors}
        code = subprocess.call([COMMAND, *arguments], **options)
        output.seek(0), errors.seek(0)
        assert code == 0, output.read()[-3000:] + errors.read()[-3000:]
        return output.read()


@pytest.mark.parametrize(
    ("job", "bug"), [(DARTS_JOB, "darts.smape_zeros"), (QLIB_JOB, "qlib.wma_divided")], ids=["darts", "qlib"]
)
def test_a_job_under_audit(tmp_path, job, bug):
    (tmp_path / "job.py").write_text(job)
    run(tmp_path, "audit", "--json", "report.json", "--", sys.executable, "job.py")
    assert bug in [each["id"] for each in json.loads((tmp_path / "report.json").read_text())["struck"]]


def test_the_example(tmp_path):
    assert " 4.2 units" in run(tmp_path, "run", "--", sys.executable, ROOT / "examples" / "demand_forecast.py")


def test_the_commands_that_read_the_real_libraries(tmp_path):
    assert "darts 0.32.0" in run(tmp_path, "status") and "torch 2.2.2" in run(tmp_path, "status", "--devices")
    assert "darts.smape_zeros" in run(tmp_path, "freeze") and "pyarrow" in run(tmp_path, "constraints")
    assert json.loads(run(tmp_path, "check", "--json"))["ok"]


def test_verify_proves_a_fix_or_says_why_it_cannot(tmp_path):
    ids = ["darts.smape_zeros", "darts.transformer_ddp", "darts.load_on_cpu", "qlib.wma_divided", "qlib.auto_mount"]
    verdicts = {each["id"]: each["verdict"] for each in json.loads(run(tmp_path, "verify", "--json", "-j2", *ids))}
    assert verdicts["darts.smape_zeros"] == verdicts["qlib.wma_divided"] == "fixed"
    assert verdicts["darts.load_on_cpu"] == "skipped" and "failed" not in verdicts.values()


@pytest.mark.parametrize("library", ["darts", "qlib"])
def test_each_reproducer_that_stays_in_one_process_passes_patched(tmp_path, library):
    """They take turns in one Python, which imports the library once."""
    own = [key for key, entry in ENTRIES.items() if entry.library == library and PATCHES[key].default]
    scripts = {key: Path(ENTRIES[key].folder, "repro.py") for key in filter(is_applied_here, own)}
    alone = {key: str(path) for key, path in scripts.items() if ENTRIES[key].topic not in ("devices", "dependencies")}
    (tmp_path / "scripts.json").write_text(json.dumps(alone))
    first = {"darts": "lightgbm", "qlib": "cvxpy"}[library]  # see docs/platforms.md
    (tmp_path / "in_turn.py").write_text(f"import {first}{IN_TURN}")
    run(tmp_path, "run", "--", sys.executable, "in_turn.py")
    failed = json.loads((tmp_path / "failed.json").read_text())
    assert len(alone) > 30 and not failed, "\n".join(f"{key}: {text}" for key, text in failed.items())
