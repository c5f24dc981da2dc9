"""Fills in the bounds of absent covariates, because a backtest with multi_models=False subtracts from them."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher


def _boundaries(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    bounds = original(*args, **kwargs)
    if getattr(args[0] if args else kwargs["model"], "multi_models", None) in (None, True):
        return bounds
    return tuple(0 if bound is None else bound for bound in bounds)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "_get_historical_forecast_boundaries", _boundaries, expects=["model"])
