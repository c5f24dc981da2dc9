"""`compatshim audit` on real jobs.

Needs: darts==0.32.0
"""

import json
import re
import sys

import pytest
from support.jobs import run_job
from support.ports import free_port
from support.sandbox import ROOT, write

pytestmark = pytest.mark.whole_job

JOB = """\
import numpy as np
from darts import TimeSeries
from darts.models import NLinearModel

series = TimeSeries.from_values(np.arange(100, 140, dtype="float32"))
trainer = dict(accelerator="cpu", devices=2, strategy="ddp", enable_progress_bar=False)
model = NLinearModel(4, 2, normalize=True, n_epochs=1, pl_trainer_kwargs=trainer)
model.fit(series, dataloader_kwargs={"num_workers": 1})
model.predict(5, roll_size=1)
model.save("folded.pt")
"""


def audited(folder, script, **variables):
    audit = [sys.executable, "-m", "compatshim", "audit", "--json", "report.json", "--"]
    output = run_job(folder, *audit, sys.executable, script, **variables)
    return output, json.loads((folder / "report.json").read_text())


def test_the_readme_shows_what_the_example_prints(tmp_path):
    example, readme = ROOT / "examples" / "demand_forecast.py", (ROOT / "README.md").read_text()
    plain, (patched, report) = run_job(tmp_path, sys.executable, example), audited(tmp_path, example)
    for output in (plain, patched):
        lines = re.findall(r"(?m)^(?:Backtest error|The 80%).*", output)
        assert len(lines) == 2 and "\n".join(lines) in readme
    assert len(report["struck"]) == 3 and all(f"{each['where'][0]}  " in readme for each in report["struck"])


def test_two_ranks_report_as_one_job(tmp_path):
    _, report = audited(tmp_path, write(tmp_path / "job.py", JOB), MASTER_PORT=free_port())
    struck = {each["id"]: each for each in report["struck"]}
    assert "job.py:8" in struck["darts.nlinear_normalize"]["where"]
    assert struck["darts.roll_size_misaligned"]["where"] == ["job.py:9"] and report["unpatched"] == []
    assert report["saved_models"] == report["needed"] == []  # the fix is written into these weights
