"""Drops the rows of future covariates that no lag reaches, where darts would start reading from the first row."""

from __future__ import annotations

import inspect
from functools import partial
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from ..._fitted.output import Output

BUG = Bug(__name__)
OUTPUT = Output("darts.leading_covariate_rows", BUG)
guard = OUTPUT.guard


def _by_moving_window(names: list[str], original: Any, /, *args: Any, **kwargs: Any) -> Any:
    result = original(*args, **kwargs)
    given = {**dict(zip(names, args)), **kwargs}
    covariates, lags, times = given["future_covariates"], given["lags_future_covariates"], result[2]
    if covariates is None or not lags or covariates.start_time() < times[0]:
        return result
    first_lag = min(min(each) for each in lags.values()) if isinstance(lags, dict) else min(lags)
    unused = int(covariates.time_index.searchsorted(times[0] + first_lag * covariates.freq))
    if not unused:
        return result
    BUG.strikes()
    # Slicing the series itself would guess its frequency anew.
    return original(**{**given, "future_covariates": type(covariates)(covariates.data_array(copy=False)[unused:])})


def apply(module: ModuleType, patcher: Patcher) -> None:
    expects = ["future_covariates", "lags_future_covariates"]
    name = "_create_lagged_data_by_moving_window"
    names = list(inspect.signature(patcher.expect(module, name, expects)).parameters)
    patcher.wrap(module, name, partial(_by_moving_window, names))
