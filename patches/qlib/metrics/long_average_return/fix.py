"""Subtracts the market's mean from the mean of the stocks with the best predictions."""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

import numpy as np
import pandas as pd

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _returns(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    long_short, market = original(*args, **kwargs)
    call = inspect.signature(original).bind(*args, **kwargs)
    call.apply_defaults()
    given = call.arguments
    table = pd.DataFrame({"score": given["pred"], "gain": given["label"]})
    days = (table.dropna() if given["dropna"] else table).groupby(level=given["date_col"])
    best = [day.nlargest(int(len(day) * given["quantile"]), "score")["gain"].mean() for _, day in days]
    excess = (pd.Series(best, market.index, dtype=market.dtype) - market).rename(market.name)
    if not np.array_equal(excess, market, equal_nan=True):
        BUG.strikes()
    return long_short, excess


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(
        module, "calc_long_short_return", _returns, expects=["pred", "label", "date_col", "quantile", "dropna"]
    )
