"""How long two ranks take to agree, as a share of the time that each took to build its dataset.

python benchmarks/agreement.py CATEGORIES ROWS      (both for each rank)
"""

import os
import sys
import time
from unittest import mock

import compatshim
from compatshim.patches._repro import TWO_PROCESSES, on_all_ranks

compatshim.apply(strict=True)

import numpy as np  # noqa: E402
import pandas as pd  # noqa: E402
from lightning.pytorch import Trainer  # noqa: E402
from lightning.pytorch.callbacks import LambdaCallback  # noqa: E402
from pytorch_forecasting import GroupNormalizer, TemporalFusionTransformer, TimeSeriesDataSet  # noqa: E402

categories, rows = map(int, sys.argv[1:3])
rank, length = int(os.environ.get("LOCAL_RANK", "0")), rows // categories
random = np.random.default_rng(rank)
frame = pd.DataFrame(
    {
        "item": np.repeat(np.array([f"item{2 * index + rank}" for index in range(categories)], object), length),
        "day": np.tile(np.arange(length), categories),
        "sales": random.random(categories * length) + rank,
        "price": random.random(categories * length) + rank,
    }
)


def build(rows):
    return TimeSeriesDataSet(
        rows,
        time_idx="day",
        target="sales",
        group_ids=["item"],
        max_encoder_length=length - 2,
        max_prediction_length=1,
        static_categoricals=["item"],
        time_varying_known_reals=["price"],
        time_varying_unknown_reals=["sales"],
        target_normalizer=GroupNormalizer(groups=["item"]),
    )


clock = {}
timers = LambdaCallback(
    setup=lambda trainer, *_, **__: (trainer.strategy.barrier(), clock.update(start=time.perf_counter())),
    on_fit_start=lambda *_: clock.update(end=time.perf_counter()),
)
trainer = Trainer(
    max_epochs=0,
    callbacks=[timers],
    use_distributed_sampler=False,
    enable_checkpointing=False,
    **TWO_PROCESSES,
)
trainer.strategy.launcher.launch(lambda: None)  # start the other rank now, so that both build at once

start = time.perf_counter()
training = build(frame)
building = time.perf_counter() - start
with mock.patch("yaml.dump"):  # not timed: the constructor takes minutes to dump this many labels
    model = TemporalFusionTransformer.from_dataset(training, optimizer="adam")
trainer.fit(model, training.to_dataloader())
assert len(model.hparams.embedding_labels["item"]) == 2 * categories
building, agreeing = np.mean(on_all_ranks((building, clock["end"] - clock["start"])), axis=0)
if rank == 0:
    print(f"| {categories:,} | {rows:,} | {building:.1f} s | {agreeing:.2f} s | {agreeing / building:.1%} |")
