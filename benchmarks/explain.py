"""How long `compatshim explain` takes on a training log, against a plain Python loop over its lines.

python benchmarks/explain.py

Both are whole processes, measured in CPU time. The log is mostly progress lines, with a warning now and then, and
ends in a known bug.
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

RUNS = 5
LOOP = "import sys\nfor line in open(sys.argv[1], encoding='utf-8', errors='replace'): pass"
ERROR = """Traceback (most recent call last):
  File "/env/site-packages/qlib/contrib/model/pytorch_lstm.py", line 120, in __init__
RuntimeError: CUDA error: invalid device ordinal
"""


def write_log(path, megabytes):
    draw, step = random.Random(0).random, 0
    with open(path, "w", encoding="utf-8") as log:
        while step % 1000 or log.tell() < megabytes * 1e6:
            step += 1
            bar, loss = ("█" * (step % 10)).ljust(10), f"train_loss={draw():.3f}"
            log.write(f"Epoch {step // 500}: {step % 100}%|{bar}| {step % 500}/500 [{draw() * 50:.2f}it/s, {loss}]\n")
            log.write(f"2026-01-02 10:11:{step % 60:02} INFO [rank{step % 4}]: step {step} {loss} lr={draw():.1e}\n")
            if step % 1000 == 0:
                log.write("/env/site-packages/torch/utils/data/dataloader.py:561: UserWarning: few workers\n")
        log.write(ERROR)


def measure(*arguments):
    """CPU seconds, and peak memory in MB."""
    process = subprocess.Popen([sys.executable, *arguments], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, arguments
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


with tempfile.TemporaryDirectory() as folder:
    for megabytes in (100, 400):
        write_log(log := Path(folder, "job.log"), megabytes)
        runs = [(*measure("-c", LOOP, log), *measure("-m", "compatshim", "explain", log)) for _ in range(RUNS)]
        loop, _, explain, memory = map(statistics.median, zip(*runs))
        print(f"| {megabytes} MB | {loop:.2f} s | {explain:.2f} s | {explain / loop:.1f}x | {memory:.0f} MB |")
