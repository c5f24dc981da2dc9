"""Applies treat_na to the leading NaNs that a window function really gave, where darts predicts their number."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Patcher


def _transform(
    original: Any,
    series: Any,
    /,
    transforms: Any,
    treat_na: Any = None,
    forecasting_safe: Any = True,
    keep_non_transformed: Any = False,
    *args: Any,
    **kwargs: Any,
) -> Any:
    is_number = isinstance(treat_na, (int, float))
    is_valid = is_number or treat_na == "dropna" or (treat_na in ("bfill", "backfill") and not forecasting_safe)
    # darts means to keep the NaNs that the series itself starts with.
    if not is_valid or not len(series) or np.isnan(series.all_values(copy=False)[0]).any():
        return original(series, transforms, treat_na, forecasting_safe, keep_non_transformed, *args, **kwargs)

    result = original(series, transforms, None, forecasting_safe, keep_non_transformed, *args, **kwargs)
    values = result.all_values()
    transformed = result.width - (series.width if keep_non_transformed else 0)
    missing = np.isnan(values[:, :transformed])
    if missing.all(axis=0).any():  # a column with no value to start from
        return original(series, transforms, treat_na, forecasting_safe, keep_non_transformed, *args, **kwargs)
    leading = missing.argmin(axis=0)
    if not leading.any():
        return result
    if treat_na == "dropna":
        return result[int(leading.min()) :]
    for (column, sample), count in np.ndenumerate(leading):
        values[:count, column, sample] = treat_na if is_number else values[count, column, sample]
    return result.with_values(values)


def apply(module: ModuleType, patcher: Patcher) -> None:
    expects = ["transforms", "treat_na", "forecasting_safe", "keep_non_transformed"]
    patcher.wrap(patcher.expect(module, "TimeSeries"), "window_transform", _transform, expects=expects)
