"""Works out the lags of each missing step while the raw rows are at hand, and fills them in as samples are read."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np
import torch

from compatshim import Bug, Patcher

from ..._base import setting
from ..._modules import around_samples, defined_in
from ...datasets._corrected import Correction
from ...datasets._series import rows_of, with_fills
from .. import FILLED_LAGS
from .._by_time import Rows, encoded, has_lags_and_gaps

BUG = Bug(__name__)
FIX = Correction("pytorch_forecasting.lags_at_filled_steps", BUG, has_lags_and_gaps)
guard = FIX.guard


def _missing_steps(dataset: Any, data: Any) -> tuple[Any, dict[str, Any]]:
    """The kept row before each missing step, and the raw values of the lagged columns that upstream gets wrong."""
    rows, columns = Rows(dataset, data), {}
    clock = rows.clock[rows.kept]
    distances = np.diff(clock)
    fits_a_sample = distances < dataset.max_encoder_length + dataset.max_prediction_length
    counts = np.where(fits_a_sample & (np.diff(rows.series[rows.kept]) == 0), np.maximum(distances - 1, 0), 0)
    before = np.repeat(np.arange(len(counts)), counts)
    times = clock[before] + np.arange(len(before)) - np.searchsorted(before, before) + 1
    for name, source, lag in rows.lags():
        values = rows.values(source, times - lag)
        has_constant = name in setting(dataset, "constant_fill_strategy")
        if not has_constant and not np.array_equal(values, rows.values(source, clock[before] - lag)):
            columns[name] = values
    return before, columns


def _preprocess(original: Any, dataset: Any, /, data: Any) -> Any:
    may_have_bug = dataset.allow_missing_timesteps and dataset.max_lag and len(data)
    before, columns = _missing_steps(dataset, data) if may_have_bug else (None, {})
    data = FIX.record(original, dataset, data)
    if columns and FIX.is_granted(dataset):
        rows = data.iloc[before].reset_index(drop=True)
        tensors = {name: torch.tensor(encoded(dataset, name, values, rows)) for name, values in columns.items()}
        vars(dataset)[FILLED_LAGS] = before, tensors
    return data


def _sample(original: Any, dataset: Any, /, idx: Any) -> Any:
    if not FIX.mark.is_on(dataset):
        return original(dataset, idx)
    (start, end, missing), (before, columns) = rows_of(dataset, idx), vars(dataset)[FILLED_LAGS]
    first, last = np.searchsorted(before, [start, end])
    if not missing or missing != last - first:  # a subclass may cut longer samples
        return original(dataset, idx)
    reals, dtype = dataset.reals, dataset.data["reals"].dtype
    fills = {name: each[first:last].to(dtype if name in reals else torch.long) for name, each in columns.items()}
    return original(with_fills(dataset, fills), idx)


def apply(module: ModuleType, patcher: Patcher) -> None:
    if (dataset := defined_in(module, patcher, "TimeSeriesDataSet")) is not None:
        patcher.wrap(dataset, "_preprocess_data", _preprocess, expects=["data"])
        around_samples(patcher, dataset, _sample)
