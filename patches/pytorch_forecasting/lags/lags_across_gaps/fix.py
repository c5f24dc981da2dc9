"""Lags by time steps, where a series has gaps."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np
import torch

from compatshim import Bug, Patcher

from ..._modules import defined_in
from ...datasets._corrected import Correction
from .._by_time import Rows, encoded, has_lags_and_gaps

BUG = Bug(__name__)
_BY_ROWS = "_lags_by_rows"
"""On a corrected dataset: upstream's columns, for an old model."""


class _Lags(Correction):
    def with_bug(self, dataset: Any) -> Any:
        if (twin := super().with_bug(dataset)) is dataset:
            return dataset
        twin.data = {**dataset.data, **{key: dataset.data[key].clone() for key in ("reals", "categoricals")}}
        for name, values in vars(twin).pop(_BY_ROWS).items():
            key, names = ("reals", twin.reals) if name in twin.reals else ("categoricals", twin.flat_categoricals)
            twin.data[key][:, names.index(name)] = torch.tensor(values)
        return twin


FIX = _Lags("pytorch_forecasting.lags_across_gaps", BUG, has_lags_and_gaps)
guard = FIX.guard


def _lagged_by_time(dataset: Any, data: Any) -> dict[str, Any]:
    """The raw values of each lagged column that upstream gets wrong, for the rows that it keeps."""
    rows, columns = Rows(dataset, data), {}
    for name, source, lag in rows.lags():
        values = rows.values(source, rows.clock[rows.kept] - lag)
        if not np.array_equal(values, data[source].to_numpy()[rows.kept - lag]):
            columns[name] = values
    return columns


def _preprocess(original: Any, dataset: Any, /, data: Any) -> Any:
    columns = (
        _lagged_by_time(dataset, data) if dataset.allow_missing_timesteps and dataset.max_lag and len(data) else {}
    )
    data = FIX.record(original, dataset, data)
    if not (columns and FIX.is_granted(dataset)):
        return data
    vars(dataset)[_BY_ROWS] = {name: data[name].to_numpy(copy=True) for name in columns}
    return data.assign(**{name: encoded(dataset, name, values, data) for name, values in columns.items()})


def apply(module: ModuleType, patcher: Patcher) -> None:
    if (dataset := defined_in(module, patcher, "TimeSeriesDataSet")) is not None:
        patcher.wrap(dataset, "_preprocess_data", _preprocess, expects=["data"])
