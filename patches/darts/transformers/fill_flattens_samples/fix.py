"""Fills a stochastic series as a deterministic one, and folds the samples back."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _fill(original: Any, /, series: Any, *args: Any, **kwargs: Any) -> Any:
    if getattr(series, "n_samples", 1) == 1:
        return original(series, *args, **kwargs)
    BUG.strikes()

    def filled(values: Any) -> Any:
        wide = series.from_times_and_values(series.time_index, values.reshape(len(series), -1))
        return original(wide, *args, **kwargs).values().reshape(values.shape)

    values = series.all_values()
    # An interpolation across components must not run on into the next sample.
    parts = np.split(values, series.n_samples, axis=2) if kwargs.get("axis") in (1, "columns") else [values]
    return series.with_values(np.concatenate(list(map(filled, parts)), axis=2))


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "fill_missing_values", _fill, expects=["series"])
