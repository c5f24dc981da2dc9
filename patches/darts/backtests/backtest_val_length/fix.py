"""Hands the val_length of backtest on to historical_forecasts."""

from __future__ import annotations

from types import ModuleType

from compatshim import Patcher

from .._val_length import pass_on


def apply(module: ModuleType, patcher: Patcher) -> None:
    pass_on(patcher, module, "backtest")
