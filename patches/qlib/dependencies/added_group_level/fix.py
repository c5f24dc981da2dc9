"""Has two of Qlib's helpers group with `group_keys=False`, so that pandas puts no level in front of their results."""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Bug, Patcher
from compatshim.kit.pandas.legacy import legacy

BUG = Bug(__name__)


# The methods of a groupby that heed group_keys. The others aggregate, or never add a level.
_LIKE_APPLY = ("apply", "corr", "cov", "nlargest", "nsmallest", "take")


def _note_result(method: Any, index: Any, keys: int = 1) -> None:
    """pandas would have added a level, unless the result has one row for each group, labelled by its keys alone."""
    if (callable(method) or method in _LIKE_APPLY) and not (index.nlevels == keys and index.is_unique):
        BUG.strikes()


class _Keyless:
    """Stands in for the frame in datetime_groupby_apply, which only groups it, whole or in resampled pieces."""

    def __init__(self, data: Any) -> None:
        # Qlib calls these methods with axis=, which pandas 3 removed.
        self._data = legacy(data) if int(pd.__version__.split(".")[0]) >= 3 else data

    def groupby(self, *args: Any, **kwargs: Any) -> Any:
        return self._data.groupby(*args, **{**kwargs, "group_keys": False})

    def resample(self, *args: Any, **kwargs: Any) -> Any:
        return ((label, _Keyless(piece)) for label, piece in self._data.resample(*args, **kwargs))


def _group_apply(original: Any, /, df: Any, *args: Any, **kwargs: Any) -> Any:
    result = original(_Keyless(df), *args, **kwargs)
    if isinstance(result, (pd.Series, pd.DataFrame)):
        given = inspect.signature(original).bind(df, *args, **kwargs).arguments
        index = result.axes[-1 if given.get("axis") in (1, "columns") else 0]
        level = given.get("level")
        _note_result(given.get("apply_func"), index, len(level) if isinstance(level, (list, tuple)) else 1)
    return result


def mend_paral(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "datetime_groupby_apply", _group_apply, expects=["df", "apply_func"])


def _resample(
    original: Any,
    /,
    ts_feature: Any,
    start_time: Any = None,
    end_time: Any = None,
    method: Any = "last",
    method_kwargs: Any = None,
) -> Any:
    options = method_kwargs or {}
    if not isinstance(ts_feature.index, pd.MultiIndex) or not (callable(method) or isinstance(method, str)):
        return original(ts_feature, start_time, end_time, method, options)
    rows = original(ts_feature, start_time, end_time, None)  # without a method, it only selects the period
    if rows is None:
        return None
    stocks = rows.groupby(level="instrument", group_keys=False)
    result = stocks.apply(method, **options) if callable(method) else getattr(stocks, method)(**options)
    if isinstance(result, (pd.Series, pd.DataFrame)):
        _note_result(method, result.index)
    return result


def mend_resam(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(
        module, "resam_ts_data", _resample, expects=["ts_feature", "start_time", "end_time", "method", "method_kwargs"]
    )
