"""Keeps a target series without lags from limiting the times that a regression model forecasts.

A backtest passes such a series only for its static covariates.
"""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher


def _feature_times(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    is_quiet_forecast = not kwargs.get("is_training", True) and not kwargs.get("show_warnings", True)
    if is_quiet_forecast and not args and kwargs.get("lags") is None:  # darts passes everything by name
        kwargs["target_series"] = None
    return original(*args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    if not hasattr(module, "__path__"):  # from 0.36 the first target is a package around the second
        expected = ["target_series", "lags", "is_training", "show_warnings"]
        patcher.wrap(module, "_get_feature_times", _feature_times, expects=expected)
