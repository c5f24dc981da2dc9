"""Gives a target's TorchNormalizer a flat array, because it can't scale the table that the dataset makes of it."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np
import pandas as pd
from pytorch_forecasting.data.encoders import TorchNormalizer

from compatshim import Bug, Patcher

from ..._modules import defined_in

BUG = Bug(__name__)


def _transform(original: Any, dataset: Any, /, name: str, values: Any, *args: Any, **kwargs: Any) -> Any:
    try:
        return original(dataset, name, values, *args, **kwargs)
    except (TypeError, ValueError):
        inverse = args[1] if len(args) > 1 else kwargs.get("inverse")
        normalizer = dataset.get_transformer(name)
        is_plain = getattr(type(normalizer), "fit", None) is TorchNormalizer.fit
        is_column = isinstance(values, (pd.Series, np.ndarray))
        if inverse or not (is_plain and is_column and dataset.lagged_variables.get(name, name) in dataset.target_names):
            raise
    BUG.strikes()
    return np.asarray(normalizer.transform(np.array(values, dtype=float).reshape(-1)))


def apply(module: ModuleType, patcher: Patcher) -> None:
    if (dataset := defined_in(module, patcher, "TimeSeriesDataSet")) is not None:
        patcher.wrap(dataset, "transform_values", _transform, expects=["name", "values", "data", "inverse"])
