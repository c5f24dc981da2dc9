"""Reads the one slice with which a local model takes its horizon from the covariates as values of the index."""

from __future__ import annotations

from contextvars import ContextVar
from functools import wraps
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.context import holding

from ..._fitted.late import LateOutput

BUG = Bug(__name__)
OUTPUT = LateOutput("darts.covariates_by_position", BUG)
guard = OUTPUT.guard
_wanted: ContextVar[list[slice] | None] = ContextVar("wanted", default=None)


def _predict(original: Any, model: Any, /, n: int, *args: Any, **kwargs: Any) -> Any:
    series = vars(model).get("training_series")
    if series is None or not series.has_range_index:
        return original(model, n, *args, **kwargs)
    start = series.end_time() + series.freq
    with holding(_wanted, [slice(start, start + n * series.freq)]):
        return original(model, n, *args, **kwargs)


def _indexing(original: Any) -> Any:
    @wraps(original)
    def getitem(series: Any, key: Any) -> Any:
        wanted = _wanted.get()
        if wanted and isinstance(key, slice) and key == wanted[0] and series.has_range_index:
            wanted.clear()
            first, offset = divmod(key.start - series.start_time(), series.freq)
            if first != key.start:
                BUG.strikes()
                steps = (key.stop - key.start) // series.freq
                key = slice(0) if first < 0 or offset else slice(first, first + steps)  # darts refuses too few steps
        return original(series, key)

    return getitem


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "FutureCovariatesLocalForecastingModel"), "predict", _predict, expects=["n"])


def mend_slice(module: ModuleType, patcher: Patcher) -> None:
    patcher.replace(patcher.expect(module, "TimeSeries"), "__getitem__", _indexing)  # `wrap` would slow every slice
