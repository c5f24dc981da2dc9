"""Answers for yearly data, whose entry in upstream's table can't be reached."""

from __future__ import annotations

import re
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _default_length(original: Any, /, freq: Any) -> Any:
    try:
        return original(freq)
    except ValueError:
        if not re.fullmatch(r"\d*(A|Y|YE)(-DEC)?", str(freq)):
            raise
    BUG.strikes()
    return 4


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "default_prediction_length_from_frequency", _default_length, expects=["freq"])
