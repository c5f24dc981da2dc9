"""Keeps TopkDropoutStrategy with only_tradable=True from replacing a stock when it is to drop none."""

from types import ModuleType

from compatshim import Patcher

from .._holding import hold_stocks


def apply(module: ModuleType, patcher: Patcher) -> None:
    hold_stocks(module, patcher, only_tradable=True)
