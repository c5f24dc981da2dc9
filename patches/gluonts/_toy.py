"""Small data and a small estimator for the GluonTS reproducers."""

from __future__ import annotations

from typing import Any

import numpy as np
import pandas as pd
from gluonts.torch import DeepAREstimator

from .._repro import QUIET

DATA = [
    {"start": pd.Period("2021-01-01", "D"), "target": np.random.RandomState(seed).rand(60).astype("float32")}
    for seed in range(4)
]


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
