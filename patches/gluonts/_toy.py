"""Small data and a small estimator for the GluonTS reproducers."""

from __future__ import annotations

from typing import Any

import numpy as np
import pandas as pd
from gluonts.torch import DeepAREstimator
from gluonts.torch.model.estimator import pl

from compatshim.kit.repro import QUIET

DATA = [
    {"start": pd.Period("2021-01-01", "D"), "target": np.random.RandomState(seed).rand(60).astype("float32")}
    for seed in range(4)
]


def recorder(batches: list[Any]) -> Any:
    """A callback that notes each training batch."""
    return pl.callbacks.LambdaCallback(
        on_train_batch_start=lambda _, __, batch, ___: batches.append(batch["future_target"].tolist()),
        # With Lightning 2.0, a rank may otherwise look for the best checkpoint before it is written.
        on_train_end=lambda trainer, _: trainer.strategy.barrier(),
    )


def estimator(**trainer: Any) -> Any:
    return DeepAREstimator(
        freq="D",
        prediction_length=2,
        lags_seq=[1, 2],
        hidden_size=4,
        num_layers=1,
        batch_size=4,
        num_batches_per_epoch=2,
        num_parallel_samples=3,
        trainer_kwargs={**QUIET, "max_epochs": 1, **trainer},
    )
