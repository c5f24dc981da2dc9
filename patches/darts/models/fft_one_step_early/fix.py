"""Gives back the first step of the cropped series."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _crop(original: Any, /, series: Any, required_matches: Any) -> Any:
    cropped = original(series, required_matches)
    if len(cropped) == len(series):
        return cropped
    BUG.strikes()
    return series[-len(cropped) - 1 :]


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "_crop_to_match_seasons", _crop, expects=["series", "required_matches"])
