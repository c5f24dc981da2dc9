"""Lets BATS and TBATS find the season of the frequencies that pandas now spells in lower case."""

from types import ModuleType, SimpleNamespace
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _season(original: Any, /, series: Any) -> Any:
    if series.freq_str in ("h", "bh", "cbh", "s"):
        BUG.strikes()
        series = SimpleNamespace(has_range_index=False, freq_str=series.freq_str.upper())
    return original(series)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "_seasonality_from_freq", _season, expects=["series"])
