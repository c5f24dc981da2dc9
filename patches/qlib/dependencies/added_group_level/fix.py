"""Has two of Qlib's helpers group with `group_keys=False`, so that pandas puts no level in front of their results."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Patcher
from compatshim.kit.arguments import convert_argument
from compatshim.kit.pandas.legacy import legacy


class _Keyless:
    """Stands in for the frame in datetime_groupby_apply, which only groups it, whole or in resampled pieces."""

    def __init__(self, data: Any) -> None:
        # qlib.pandas3 can't see the frame in here, so it may not have converted it.
        self._data = legacy(data) if int(pd.__version__.split(".")[0]) >= 3 else data

    def groupby(self, *args: Any, **kwargs: Any) -> Any:
        return self._data.groupby(*args, **{**kwargs, "group_keys": False})

    def resample(self, *args: Any, **kwargs: Any) -> Any:
        return ((label, _Keyless(piece)) for label, piece in self._data.resample(*args, **kwargs))


def mend_paral(module: ModuleType, patcher: Patcher) -> None:
    convert_argument(patcher, module, "datetime_groupby_apply", "df", _Keyless)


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
    return stocks.apply(method, **options) if callable(method) else getattr(stocks, method)(**options)


def mend_resam(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(
        module, "resam_ts_data", _resample, expects=["ts_feature", "start_time", "end_time", "method", "method_kwargs"]
    )
