"""Runs what a library's tutorials do, as independent steps: steps.py LIBRARY RESULTS [STEP...]

A step returns the numbers that it computed. RESULTS gets, in JSON, each step's numbers or its error.
"""

import importlib
import json
import logging
import os
import random
import sys
import tempfile
import time
import traceback
import warnings
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

QUIET = {"accelerator": "cpu", "logger": False, "enable_progress_bar": False, "enable_model_summary": False}
MOST_NUMBERS = 12
STEPS = {}


def has(requirements):
    try:
        return all(
            each.specifier.contains(metadata.version(each.name), prereleases=True)
            for each in map(Requirement, requirements.split())
        )
    except metadata.PackageNotFoundError:
        return False


def step(needs="", cases=None):
    """Registers a step where these requirements are installed. With `cases`, there is one step for each."""

    def register(function):
        if has(needs) and cases is None:
            STEPS[function.__name__] = function
        for case in cases if cases and has(needs) else ():
            STEPS[f"{function.__name__} {case}"] = lambda case=case: function(case)
        return function

    return register


def _flatten(value):
    import numpy as np

    if hasattr(value, "all_values"):  # a darts series
        index = value.time_index
        last = index[-1].timestamp() / 86400 if hasattr(index[-1], "timestamp") else index[-1]
        return [len(index), last, *_flatten(value.all_values())]
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, (list, tuple)):
        return [number for item in value for number in _flatten(item)]
    return [] if value is None else np.ravel(np.asarray(getattr(value, "detach", lambda: value)(), float)).tolist()


def summary(value):
    """Their count, the sum of their sizes, and some of them, evenly spread. NaN becomes None."""
    numbers = [float(each) if abs(each) < float("inf") else None for each in _flatten(value)]
    chosen = numbers[:: max(1, len(numbers) // MOST_NUMBERS)]
    return [len(numbers), sum(map(abs, filter(None, numbers))), *chosen]


def _seed():
    import numpy as np

    random.seed(0)
    np.random.seed(0)
    if "torch" in sys.modules:
        sys.modules["torch"].manual_seed(0)


def main(library, results, *only):
    os.environ.update(OMP_NUM_THREADS="1", MPLBACKEND="agg", MLFLOW_DISABLE_TELEMETRY="true", DO_NOT_TRACK="1")
    os.environ.setdefault("NUMBA_DISABLE_JIT", "1")  # on such small data, compiling takes far longer than running
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)
    for path in sorted(Path(__file__).parent.glob(f"{library}_*.py")):
        importlib.import_module(path.stem)
    results, outcomes = Path(results).absolute(), {}
    with tempfile.TemporaryDirectory() as home:
        for name in [name for name in STEPS if not only or name.startswith(only)]:
            os.chdir(tempfile.mkdtemp(dir=home))
            started = time.monotonic()
            try:
                _seed()
                outcomes[name] = {"numbers": summary(STEPS[name]())}
            except Exception as error:
                print(f"### {name}", flush=True)
                traceback.print_exc(file=sys.stdout)
                outcomes[name] = {"error": " ".join(f"{type(error).__name__}: {error}".split())[:160]}
            print(f"--- {time.monotonic() - started:.1f} s: {name}", flush=True)
    results.write_text(json.dumps(outcomes))


if __name__ == "__main__":
    importlib.import_module("steps").main(*sys.argv[1:])  # the workflows register in the module of that name
