"""Fills in the bounds of absent covariates, because a backtest with multi_models=False subtracts from them."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from .._running import backtest_arguments, watch_backtests

BUG = Bug(__name__)


def _moves_bounds(model: Any) -> bool:
    """Whether the running backtest subtracts from the bounds."""
    given = backtest_arguments()
    return bool(model.output_chunk_length != (given["forecast_horizon"] if given.get("last_points_only") else 1))


def _boundaries(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    bounds = original(*args, **kwargs)
    model = args[0] if args else kwargs["model"]
    if getattr(model, "multi_models", None) in (None, True):
        return bounds
    if any(bound is None for bound in bounds) and _moves_bounds(model):
        BUG.strikes()
    return tuple(0 if bound is None else bound for bound in bounds)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "_get_historical_forecast_boundaries", _boundaries, expects=["model"])


def watch(module: ModuleType, patcher: Patcher) -> None:
    watch_backtests(module, patcher)
