"""Hands on the selector of dates, which the storage drops."""

from __future__ import annotations

from datetime import date
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _select(original: Any, storage: Any, /, selector: Any, level: Any) -> Any:
    stocks, dates = original(storage, selector, level)
    is_everything = isinstance(selector, slice) and selector == slice(None)
    if level not in ("datetime", 1 - storage.stock_level) or is_everything:
        return stocks, dates
    if isinstance(selector, (tuple, list)) and len(selector) == 2:  # a segment's start and end, as the handler reads it
        selector = slice(*selector)
    elif isinstance(selector, (str, date)):  # a stock may lack that day
        selector = slice(selector, selector)
    BUG.strikes()
    return stocks, selector


def apply(module: ModuleType, patcher: Patcher) -> None:
    storage = patcher.expect(module, "HashingStockStorage")
    patcher.wrap(storage, "_fetch_hash_df_by_stock", _select, expects=["selector", "level"])
