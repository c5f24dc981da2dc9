"""Allows mlflow's file store itself."""

import os

from observed import report
from qlib.workflow import R
from qlib_setup import start

os.environ["MLFLOW_ALLOW_FILE_STORE"] = "true"
start()
report(R.get_exp(experiment_name="example").name)
