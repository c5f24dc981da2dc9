"""Keeps a model with a position encoder off the fast path, which encodes once for all origins."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.classes import descends_from

from ..._fitted.late import LateOutput
from .._slow_path import use_slow_path

BUG = Bug(__name__)
OUTPUT = LateOutput("darts.backtest_relative_position", BUG)
guard = OUTPUT.guard


def _has_position(model: Any, _: dict[str, Any]) -> bool:
    encoders = [each for kind in ("past", "future") for each in getattr(model.encoders, f"{kind}_encoders", ())]
    return any(descends_from(type(each), "darts", "IntegerIndexEncoder") for each in encoders)


def apply(module: ModuleType, patcher: Patcher) -> None:
    use_slow_path(module, patcher, _has_position)
