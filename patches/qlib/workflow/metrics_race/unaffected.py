"""Reads its metric only after the run has ended."""

import os

from observed import report
from qlib.workflow import R
from qlib_setup import start

os.environ["MLFLOW_ALLOW_FILE_STORE"] = "true"
start()
with R.start(experiment_name="example"):
    recorder = R.get_recorder()
    R.log_metrics(score=1.0)
report(recorder.list_metrics())
