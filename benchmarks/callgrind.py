"""Counts instructions, which repeat from run to run however busy the machine is."""

import re
import subprocess
import tempfile
from pathlib import Path

STEADY = {
    "PYTHONHASHSEED": "0",
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "LANG": "C.UTF-8",
    "PATH": "/usr/bin:/bin",
    "MLFLOW_DISABLE_TELEMETRY": "true",
}


def instructions(command, tool="callgrind", **variables):
    """cachegrind gives the same count several times sooner."""
    with tempfile.TemporaryDirectory() as folder:
        environment = {**STEADY, "HOME": folder, **variables}
        subprocess.run(command, env=environment, cwd=folder, check=True, capture_output=True)  # fills the caches
        valgrind = ["valgrind", f"--tool={tool}", "--cache-sim=no", f"--{tool}-out-file={Path(folder, 'counts')}"]
        result = subprocess.run(
            [*valgrind, *command], env=environment, cwd=folder, check=True, capture_output=True, text=True
        )
    return int(re.search(r"I +refs: +([\d,]+)", result.stderr).group(1).replace(",", ""))
