"""Takes the drawdown from the same returns with a 0 before them."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np
import pandas as pd

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _starts_with_loss(returns: Any) -> bool:
    return isinstance(returns, pd.Series) and bool((returns.dropna().iloc[:1] < 0).any())


def _from_zero(series: Any) -> Any:
    return pd.Series(np.insert(series.to_numpy(), 0, 0))


def _deeper(found: Any, from_start: Any) -> Any:
    if not from_start < found:
        return found
    BUG.strikes()
    return from_start


def _analyse(original: Any, /, r: Any, *args: Any, **kwargs: Any) -> Any:
    table, cell = original(r, *args, **kwargs), ("max_drawdown", "risk")
    if _starts_with_loss(r):
        table.loc[cell] = _deeper(table.loc[cell], original(_from_zero(r), *args, **kwargs).loc[cell])
    return table


def _drawdown(original: Any, /, r: Any) -> Any:
    return _deeper(original(r), original(_from_zero(r))) if _starts_with_loss(r) else original(r)


def _curve(original: Any, /, series: Any) -> Any:
    if not _starts_with_loss(series):
        return original(series)
    BUG.strikes()
    return original(_from_zero(series)).iloc[1:].set_axis(series.index)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "risk_analysis", _analyse, expects=["r"])


def mend_portfolio(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "get_max_drawdown_from_series", _drawdown, expects=["r"])


def mend_graph(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "_calculate_mdd", _curve, expects=["series"])
