"""Log a metric and read the run. The fault depends on timing, so the writer is held up as it creates the file."""

import os
import sys
import threading
import time
from typing import Any

from compatshim.kit.repro import require
import qlib
from qlib.workflow import R

created = threading.Event()


def hold_up(event: str, args: Any) -> None:
    if event == "open" and str(args[0]).endswith("score") and args[1] == "a" and not created.is_set():
        os.close(os.open(args[0], os.O_CREAT))
        created.set()
        time.sleep(2)


qlib.init(provider_uri=".")
with R.start(experiment_name="example"):
    sys.addaudithook(hold_up)
    R.log_metrics(score=1.0)
    require(created.wait(60), "the metric was never written")
    R.get_recorder().list_artifacts()
    require(R.get_recorder().list_metrics() == {"score": 1.0}, "the metric is missing")
