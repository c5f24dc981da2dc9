"""How long `compatshim verify` takes on the same patches, against release 0.1.0, which ran one new Python at a time.

python benchmarks/verify.py [ID...]
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support import released

IDS = sys.argv[1:] or ["darts.ddp_*", "darts.transformer_ddp", "gluonts.keep_callbacks"]


def seconds(folder, *options, **variables):
    start = time.perf_counter()
    command = [sys.executable, "-m", "compatshim", "verify", *options, *IDS]
    subprocess.run(command, cwd=folder, env={**os.environ, **variables}, check=True, capture_output=True)
    return time.perf_counter() - start


with tempfile.TemporaryDirectory() as release, tempfile.TemporaryDirectory() as folder:
    then = seconds(folder, PYTHONPATH=str(released.export("0.1.0", Path(release))))
    print(f"| 0.1.0 | {then:.0f} s | |")
    now = seconds(folder, "--jobs=2")
    print(f"| this one, `--jobs=2` | {now:.0f} s | {then / now:.1f}x |")
