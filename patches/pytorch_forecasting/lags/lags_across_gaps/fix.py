"""Lags by time steps, where a series has gaps."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np
import pandas as pd
import torch

from compatshim import Bug, Patcher

from ..._base import setting
from ..._modules import defined_in
from ...datasets._corrected import Correction
from ...datasets._inputs import is_normalizer
from ...datasets._series import rows_before_gaps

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


FIX = _Lags("pytorch_forecasting.lags_across_gaps", BUG, lambda each: bool(each.max_lag and rows_before_gaps(each)))
guard = FIX.guard


def _lagged_by_time(dataset: Any, data: Any) -> dict[str, Any]:
    """The raw values of each lagged column that upstream gets wrong, for the rows that it keeps."""
    series = data.groupby(dataset.group_ids, observed=True, sort=False)
    times = data[dataset.time_idx].to_numpy("int64")
    # The rows are sorted, so one rising clock can run through all series.
    clock = times + series.ngroup().to_numpy() * (np.ptp(times) + 1)
    kept = np.flatnonzero(series.cumcount().to_numpy() >= dataset.max_lag)
    columns, fills = {}, setting(dataset, "constant_fill_strategy")
    for source in setting(dataset, "lags"):
        raw = data[source].to_numpy()
        for name, lag in dataset._get_lagged_names(source).items():
            rows = np.searchsorted(clock, clock[kept] - lag, side="right") - 1
            values = raw[rows]
            if source in fills:
                values = np.where(clock[rows] == clock[kept] - lag, values, fills[source])
            if not np.array_equal(values, raw[kept - lag]):
                columns[name] = values
    return columns


def _encoded(dataset: Any, name: str, values: Any, data: Any) -> Any:
    if name not in dataset.reals:
        return dataset.transform_values(name, pd.Series(values), ignore_na=True)
    column = pd.Series(values, data.index, dtype=float, name=name)
    is_scaled_later = is_normalizer(dataset.get_transformer(name), "EncoderNormalizer")
    return np.asarray(column if is_scaled_later else dataset.transform_values(name, column, data=data))


def _preprocess(original: Any, dataset: Any, /, data: Any) -> Any:
    columns = (
        _lagged_by_time(dataset, data) if dataset.allow_missing_timesteps and dataset.max_lag and len(data) else {}
    )
    data = FIX.record(original, dataset, data)
    if not (columns and FIX.is_granted(dataset)):
        return data
    vars(dataset)[_BY_ROWS] = {name: data[name].to_numpy(copy=True) for name in columns}
    return data.assign(**{name: _encoded(dataset, name, values, data) for name, values in columns.items()})


def apply(module: ModuleType, patcher: Patcher) -> None:
    if (dataset := defined_in(module, patcher, "TimeSeriesDataSet")) is not None:
        patcher.wrap(dataset, "_preprocess_data", _preprocess, expects=["data"])
