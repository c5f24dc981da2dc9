"""Small data and a small model for the pytorch-forecasting reproducers."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd
import torch
from pytorch_forecasting import TemporalFusionTransformer, TimeSeriesDataSet


def sales(stores: Iterable[int], length: int = 30) -> Any:
    rows = [
        {"store": f"s{store}", "t": t, "y": np.sin(t / 3) + 10 * store + 2, "price": np.cos(t) + store}
        for store in stores
        for t in range(length)
    ]
    return pd.DataFrame(rows)


def dataset(frame: Any, **options: Any) -> Any:
    defaults = {
        "time_idx": "t",
        "target": "y",
        "group_ids": ["store"],
        "max_encoder_length": 8,
        "max_prediction_length": 4,
        "time_varying_unknown_reals": ["y"],
        "time_varying_known_reals": ["price"],
        "static_categoricals": ["store"],
    }
    return TimeSeriesDataSet(frame, **{**defaults, **options})


def tft(data: Any, **options: Any) -> Any:
    torch.manual_seed(0)
    defaults = {"hidden_size": 4, "hidden_continuous_size": 2, "optimizer": "adam"}
    return TemporalFusionTransformer.from_dataset(data, **{**defaults, **options})
