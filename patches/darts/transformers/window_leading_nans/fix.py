"""Applies treat_na to the leading NaNs that a window function really gave, where darts predicts their number."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Patcher


def _leading(values: Any) -> Any:
    """How many NaNs each component and sample starts with."""
    missing = np.isnan(values)
    return np.where(missing.all(axis=0), len(values), missing.argmin(axis=0))


def _sources(series: Any, transforms: Any) -> Any:
    """The position of the component behind each transformed column."""
    names = []
    for transform in [transforms] if isinstance(transforms, dict) else transforms:
        asked = transform.get("components", series.components)
        names += [asked] if isinstance(asked, str) else list(asked)
    return series.components.get_indexer(names)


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
    if not is_valid or not len(series):
        return original(series, transforms, treat_na, forecasting_safe, keep_non_transformed, *args, **kwargs)

    result = original(series, transforms, None, forecasting_safe, keep_non_transformed, *args, **kwargs)
    values = result.all_values()
    own = _leading(series.all_values(copy=False))[_sources(series, transforms)]
    leading = _leading(values[:, : len(own)])
    leading[leading <= own] = 0  # darts means to keep the NaNs that the series itself starts with
    if not leading.any():
        return result
    if treat_na == "dropna":
        if leading.min() == len(values):  # no row would be left
            return original(series, transforms, treat_na, forecasting_safe, keep_non_transformed, *args, **kwargs)
        return result[int(leading.min()) :]
    for (column, sample), count in np.ndenumerate(leading):
        values[:count, column, sample] = treat_na if is_number else values[min(count, len(values) - 1), column, sample]
    return result.with_values(values)


def apply(module: ModuleType, patcher: Patcher) -> None:
    expects = ["transforms", "treat_na", "forecasting_safe", "keep_non_transformed"]
    patcher.wrap(patcher.expect(module, "TimeSeries"), "window_transform", _transform, expects=expects)
