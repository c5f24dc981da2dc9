"""Record an object in Qlib's default store, and read it back."""

import os

from compatshim.kit.repro import require
import qlib
from qlib.workflow import R

os.environ.pop("MLFLOW_ALLOW_FILE_STORE", None)
qlib.init(provider_uri=".")
with R.start(experiment_name="example"):
    R.save_objects(answer=42)
    require(R.get_recorder().load_object("answer") == 42, "the object changed")
