"""Allows mlflow's file store itself, records two runs, and reads them during and after.

Patches: qlib.metrics_race qlib.mlflow_file_store qlib.load_on_cpu
"""

import os

from observed import report
from qlib.workflow import R
from qlib_setup import start, table

os.environ["MLFLOW_ALLOW_FILE_STORE"] = "true"
start()
for number in range(2):
    with R.start(experiment_name="search", recorder_name=f"run{number}"):
        recorder = R.get_recorder()
        R.save_objects(frame=table() * number)
        report(recorder.list_artifacts(), recorder.load_object("frame"))
        for step in range(5):
            R.log_metrics(step=step, loss=number / (step + 1))
    report(recorder.list_metrics(), recorder.status)
