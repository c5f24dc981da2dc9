"""Loading a 1 GB checkpoint that this process saved, by `load_own_files`, against `weights_only=False` unpatched.

python benchmarks/loading.py    # needs torch 2.6 or later

Each load runs in a fork, so that its peak memory is its own. Turns alternate.
"""

import gc
import multiprocessing
import resource
import statistics
import tempfile
import time
from pathlib import Path

import torch
from lightning.pytorch import Trainer
from lightning.pytorch.callbacks import LambdaCallback

import compatshim
from compatshim.kit.repro import QUIET
from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft

TURNS, TENSORS, FLOATS = 7, 250, 1_000_000


def save(path):
    model = tft(dataset(sales(range(2))))
    large = [torch.rand(FLOATS) for _ in range(TENSORS)]
    adding = LambdaCallback(on_save_checkpoint=lambda _, __, checkpoint: checkpoint.update(large=large))
    trainer = Trainer(enable_checkpointing=False, callbacks=[adding], **QUIET)
    trainer.strategy.connect(model)
    trainer.save_checkpoint(path)
    return type(model)


def load(kind, path, is_patched, results):
    if not is_patched:
        compatshim.revert()
    before, start = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, time.process_time()
    kind.load_from_checkpoint(path, weights_only=None if is_patched else False)
    seconds = time.process_time() - start
    results.put((seconds, (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before) / 1024))


def measure(*arguments):
    context = multiprocessing.get_context("fork")
    process = context.Process(target=load, args=(*arguments, results := context.Queue()))
    process.start()
    process.join()
    return results.get(timeout=1)


compatshim.apply(strict=True)
with tempfile.TemporaryDirectory() as folder:
    path = Path(folder, "model.ckpt")
    kind = save(path)
    gc.collect()  # a fork that freed the saved tensors first would load into their memory
    turns = [[measure(kind, path, is_patched) for is_patched in (False, True)] for _ in range(TURNS)]
    print(f"a checkpoint of {path.stat().st_size / 2**20:.0f} MB")
for index, unit in enumerate(("s of CPU", "MB")):
    off, on = (statistics.median(turn[side][index] for turn in turns) for side in (0, 1))
    print(f"{off:.2f} {unit} unpatched, {on:.2f} patched: {on / off:.2f}x")
