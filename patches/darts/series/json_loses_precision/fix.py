"""Puts the exact numbers into the text that to_json wrote, and has from_json parse them exactly.

The layout stays, so darts reads the text without the patch too, to about 15 decimal places.
"""

from __future__ import annotations

import json
from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _restore(rows: list[list[Any]], values: Any, first: int = 0) -> bool:
    """Replaces the numbers that were rounded, from column `first` on, and says whether there were any."""
    if values.dtype.kind != "f" or not values.size:
        return False
    written = np.array([row[first : first + values.shape[1]] for row in rows], float).astype(values.dtype)
    lost = np.isfinite(values) & (written != values)  # NaN and infinity are written as null
    for (row, column), value in zip(np.argwhere(lost).tolist(), values[lost].astype(float).tolist()):
        rows[row][first + column] = value
    return bool(lost.any())


def _to_json(original: Any, series: Any, /) -> Any:
    text = original(series)
    content = json.loads(text)
    values = series.all_values(copy=False).reshape(len(series), series.width * series.n_samples)
    changed = _restore(content["data"], values)
    if "static_covariates" in content:
        for position, (_, column) in enumerate(series.static_covariates.items()):
            changed |= _restore(content["static_covariates"]["data"], column.to_numpy()[:, None], position)
    if not changed:
        return text
    BUG.strikes()
    return json.dumps(content, separators=(",", ":") if text.startswith('{"columns":[') else None)


def _written_values(text: Any) -> Any:
    """The numbers in order of time, or None for what only pandas reads, such as a path in darts 0.27."""
    try:
        content = json.loads(text)
        values = np.array(content["data"], float)
        return values[np.argsort(content["index"])] if "index" in content else values
    except (TypeError, ValueError):
        return None


def _from_json(original: Any, cls: Any, /, json_str: Any, *args: Any, **kwargs: Any) -> Any:
    series = original(cls, json_str, *args, **kwargs)
    read, exact = series.all_values(copy=False), _written_values(json_str)
    if exact is None or read.dtype != np.float64 or exact.size != read.size:
        return series
    exact = exact.reshape(read.shape)
    # pandas' parser keeps about 15 decimal places. A larger difference means that it ordered the rows otherwise.
    if np.array_equal(exact, read, equal_nan=True) or not np.allclose(exact, read, 1e-12, 1e-14, equal_nan=True):
        return series
    BUG.strikes()
    return series.with_values(exact)


def apply(module: ModuleType, patcher: Patcher) -> None:
    series = patcher.expect(module, "TimeSeries")
    patcher.wrap(series, "to_json", _to_json)
    patcher.wrap(series, "from_json", _from_json, expects=["json_str"])
