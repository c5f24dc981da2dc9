"""How long two ranks take to agree, as a share of the time that each took to build its dataset.

python benchmarks/agreement.py CATEGORIES ROWS TABLE

Both numbers are for each rank. TABLE is `minimal` (an id, the target and one real), or `retail`, which adds
three small categoricals and two reals.
"""

import os
import sys
import time
from unittest import mock

import numpy as np
import pandas as pd
from lightning.pytorch import Trainer
from pytorch_forecasting import GroupNormalizer, TemporalFusionTransformer, TimeSeriesDataSet

import compatshim
from compatshim.kit.repro import TWO_PROCESSES, on_all_ranks
from compatshim.patches.pytorch_forecasting.devices.global_embeddings import fix

os.environ["NUMBA_DISABLE_JIT"] = "0"  # kit.repro turns it off, but real datasets are built with it
compatshim.apply(strict=True)
RUNS = 3
categories, rows = map(int, sys.argv[1:3])
rank, length = int(os.environ.get("LOCAL_RANK", "0")), rows // categories
random = np.random.default_rng(rank)
frame = pd.DataFrame(
    {
        "item": np.repeat(np.array([f"item{2 * index + rank}" for index in range(categories)], object), length),
        "day": np.tile(np.arange(length), categories),
        "sales": random.random(categories * length) + rank,
    }
)
small_categoricals = {"weekday": 7, "promotion": 3, "event": 30} if sys.argv[3] == "retail" else {}
reals = ["price", "discount", "temperature"] if sys.argv[3] == "retail" else ["price"]
for name, count in small_categoricals.items():
    frame[name] = np.array([f"{name}{index}" for index in range(count)], object)[random.integers(count, size=rows)]
for name in reals:
    frame[name] = random.random(rows) + rank
trainer = Trainer(max_epochs=0, use_distributed_sampler=False, enable_checkpointing=False, **TWO_PROCESSES)
trainer.strategy.launcher.launch(lambda: None)  # start the other rank now, so that both build at once
seconds, agree = [], fix.agree


def timed(function, *args, **kwargs):
    trainer.strategy.barrier()
    start = time.perf_counter()
    result = function(*args, **kwargs)
    seconds.append(time.perf_counter() - start)
    return result


for _ in range(RUNS):
    training = timed(
        TimeSeriesDataSet,
        frame,
        time_idx="day",
        target="sales",
        group_ids=["item"],
        max_encoder_length=length - 2,
        max_prediction_length=1,
        static_categoricals=["item"],
        time_varying_known_categoricals=list(small_categoricals),
        time_varying_known_reals=reals,
        time_varying_unknown_reals=["sales"],
        target_normalizer=GroupNormalizer(groups=["item"]),
    )
    with mock.patch("yaml.dump"):  # not timed: the constructor takes minutes to dump this many labels
        model = TemporalFusionTransformer.from_dataset(training, optimizer="adam")
    with mock.patch.object(fix, "agree", lambda *args: timed(agree, *args)):
        trainer.fit(model, training.to_dataloader())
    assert len(model.hparams.embedding_labels["item"]) == 2 * categories

building, agreeing = np.max(on_all_ranks([seconds[::2], seconds[1::2]]), axis=0)
shares = agreeing / building
if rank == 0:
    times = f"{np.median(building):.1f} s | {np.median(agreeing):.2f} s"
    share = f"{np.median(shares):.1%} ({shares.min():.1%} to {shares.max():.1%})"
    print(f"| {categories:,} | {rows:,} | {sys.argv[3]} | {times} | {share} |")
