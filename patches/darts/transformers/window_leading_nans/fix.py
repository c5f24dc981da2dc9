"""Applies treat_na to the leading NaNs that a window function really gave, where darts predicts their number."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher

from ..._fitted.output import Output

BUG = Bug(__name__)
OUTPUT = Output("darts.window_leading_nans", BUG)
guard = OUTPUT.guard


def _leading(values: Any) -> Any:
    """How many NaNs each component and sample starts with."""
    missing = np.isnan(values)
    return np.where(missing.all(axis=0), len(values), missing.argmin(axis=0))


def _expected_count(transform: Any, include_current: bool) -> int:
    """How many NaNs darts takes this transform to add."""
    mode, is_closed_left = transform.get("mode", "expanding"), transform.get("closed") == "left"
    is_shifted = not include_current and not (mode == "rolling" and is_closed_left)
    return int(max(transform.get("min_periods", 1) - 1, 0) + is_shifted + is_closed_left)


def _columns(series: Any, transforms: Any, include_current: bool) -> tuple[Any, Any]:
    """For each transformed column: the position of its component, and the number of NaNs that darts expects."""
    names, expected = [], []
    for transform in [transforms] if isinstance(transforms, dict) else transforms:
        asked = transform.get("components", series.components)
        for name in [asked] if isinstance(asked, str) else asked:
            names.append(name)
            expected.append(_expected_count(transform, include_current))
    return series.components.get_indexer(names), np.array(expected)[:, None]


def _filled(result: Any, starts: Any, ends: Any, number: Any) -> Any:
    """The values, with these rows of each column and sample set to `number`, or else to the row that follows them."""
    values = result.all_values()
    for (column, sample), end in np.ndenumerate(ends):
        rows = values[:, column, sample]
        rows[starts[column, sample] : end] = rows[min(end, len(rows) - 1)] if number is None else number
    return values


def _struck(series: Any, result: Any) -> Any:
    BUG.strikes()
    return OUTPUT.add(result, result.components.difference(series.components))


def _transform(
    original: Any,
    series: Any,
    /,
    transforms: Any,
    treat_na: Any = None,
    forecasting_safe: Any = True,
    keep_non_transformed: Any = False,
    include_current: Any = True,
    *args: Any,
    **kwargs: Any,
) -> Any:
    def run(treatment: Any) -> Any:
        options = (forecasting_safe, keep_non_transformed, include_current)
        return original(series, transforms, treatment, *options, *args, **kwargs)

    number = treat_na if isinstance(treat_na, (int, float)) else None
    is_backfill = treat_na in ("bfill", "backfill") and not forecasting_safe
    if not (number is not None or is_backfill or treat_na == "dropna") or not len(series):
        return run(treat_na)

    result = run(None)
    sources, expected = _columns(series, transforms, include_current)
    own = _leading(series.all_values(copy=False))[sources]
    found = _leading(result.all_values(copy=False)[:, : len(sources)])
    # Where the window added no NaN to those of the series, treat no more rows than darts does.
    counts = np.where(found > own, found, np.minimum(found, expected))
    if treat_na == "dropna":
        if counts.min() == len(result):  # no row would be left
            return run(treat_na)
        result = result[int(counts.min()) :] if counts.min() else result
        return _struck(series, result) if counts.min() != expected.min() else result

    is_miscounted, top = counts != expected, np.zeros_like(counts)
    # darts documents that a backfill keeps the NaNs that the series starts with.
    values = _filled(result, np.where(is_miscounted, own, 0) if is_backfill else top, counts, number)
    if is_miscounted.any():
        would_crash = is_backfill and expected.max() >= len(result)
        if would_crash or not np.array_equal(values, _filled(result, top, top + expected, number), equal_nan=True):
            return _struck(series, result.with_values(values))
    return result.with_values(values) if counts.any() else result


def apply(module: ModuleType, patcher: Patcher) -> None:
    expects = ["transforms", "treat_na", "forecasting_safe", "keep_non_transformed", "include_current"]
    patcher.wrap(patcher.expect(module, "TimeSeries"), "window_transform", _transform, expects=expects)
