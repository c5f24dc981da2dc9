"""What `compatshim audit` adds to a job's time, against `compatshim run`. The two take turns."""

import resource
import statistics
import subprocess
import sys
import time
from pathlib import Path

TURNS = 9
TRAINING = """
import numpy as np
from darts import TimeSeries
from darts.models import NLinearModel
series = TimeSeries.from_values(np.arange(2000, dtype="float32"))
quiet = {"enable_progress_bar": False}
NLinearModel(24, 6, normalize=True, batch_size=8, n_epochs=8, pl_trainer_kwargs=quiet).fit(series)
"""
JOBS = {
    "`examples/demand_forecast.py`": [str(Path(__file__).parents[1] / "examples" / "demand_forecast.py")],
    "2,000 steps of NLinear, each of which is struck": ["-c", TRAINING],
}


def seconds(command, job):
    """By the clock, and of CPU time."""
    started, used = time.perf_counter(), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run([sys.executable, "-m", "compatshim", command, sys.executable, *job], check=True, capture_output=True)
    return time.perf_counter() - started, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - used


for name, job in JOBS.items():
    turns = [(seconds("run", job), seconds("audit", job)) for _ in range(TURNS)]
    clock, cpu = ([audit[kind] / run[kind] for run, audit in turns] for kind in (0, 1))
    plain = statistics.median(run[0] for run, _ in turns)
    spread = f"{statistics.median(clock):.3f}x ({min(clock):.2f} to {max(clock):.2f})"
    print(f"| {name} | {plain:.1f} s | {spread} | {statistics.median(cpu):.3f}x |", flush=True)
