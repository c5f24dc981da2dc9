"""A training step and lfilter with the default patches, against without. Turns alternate, in one process.

python benchmarks/steps.py

Each turn counts its quickest step: other work on the machine only ever adds time.
"""

from compatshim.kit.repro import QUIET

# isort: split
import statistics
import tempfile
import time

import lightning.pytorch
import pytorch_lightning
import torch
import torchaudio.functional
from darts.models import TransformerModel

import compatshim
from compatshim.patches.darts._toy import waves
from compatshim.patches.gluonts._toy import DATA, estimator
from compatshim.patches.pytorch_forecasting._toy import dataset, sales, tft

STEPS, TURNS = 12, 100


def step_time(package, train):
    ticks = []
    train([package.callbacks.LambdaCallback(on_train_batch_start=lambda *_: ticks.append(time.perf_counter()))])
    return min(later - earlier for earlier, later in zip(ticks, ticks[1:]))


def train_tft(callbacks):
    trainer = lightning.pytorch.Trainer(max_steps=STEPS, callbacks=callbacks, enable_checkpointing=False, **QUIET)
    trainer.fit(TFT, SALES.to_dataloader(True, 8))


def train_transformer(callbacks):
    trainer = {**QUIET, "callbacks": callbacks, "limit_train_batches": STEPS}
    TransformerModel(6, 2, d_model=8, nhead=2, n_epochs=1, batch_size=8, pl_trainer_kwargs=trainer).fit(waves(8))


def train_deepar(callbacks):
    deepar = estimator(callbacks=callbacks, default_root_dir=SCRATCH.name)
    deepar.num_batches_per_epoch = STEPS
    deepar.train(DATA)


def lfilter_time():
    times = []
    for _ in range(200):
        start = time.perf_counter()
        torchaudio.functional.lfilter(SECOND, *COEFFICIENTS)
        times.append(time.perf_counter() - start)
    return min(times)


SCRATCH = tempfile.TemporaryDirectory()
SALES = dataset(sales(range(8)))
TFT = tft(SALES)
SECOND, COEFFICIENTS = torch.rand(1, 16000), (torch.tensor([1.0, 0.2, 0.1]), torch.tensor([0.4, 0.2, 0.9]))
CASES = {
    "`lfilter`, 1 s at 16 kHz": lfilter_time,
    "darts Transformer step": lambda: step_time(pytorch_lightning, train_transformer),
    "pytorch-forecasting TFT step": lambda: step_time(lightning.pytorch, train_tft),
    "GluonTS DeepAR step": lambda: step_time(lightning.pytorch, train_deepar),
}

found = {name: [] for name in CASES}
for turn in range(TURNS):
    times = {}
    for patched in (True, False) if turn % 2 else (False, True):
        with compatshim.applied(strict=True, only=None if patched else []):
            times[patched] = {name: measure() for name, measure in CASES.items()}
    for name in CASES:
        found[name].append(times[True][name] / times[False][name])
    unpatched = times[False]

for name, ratios in found.items():
    ratios.sort()
    reach = round(0.98 * TURNS**0.5)  # these two order statistics hold the true median with 95% confidence
    low, middle, high = ratios[TURNS // 2 - reach - 1], statistics.median(ratios), ratios[TURNS // 2 + reach]
    print(f"| {name} | {unpatched[name] * 1000:.2f} ms | {middle:.3f}x | {low:.3f} to {high:.3f} |")
