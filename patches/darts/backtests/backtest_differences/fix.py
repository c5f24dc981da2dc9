"""Keeps last points off the fast path if their transformer is inverted from the values before each forecast."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher

from .._slow_path import use_slow_path


def _needs_origins(_: Any, given: dict[str, Any]) -> bool:
    transformer = (given.get("data_transformers") or {}).get("series")
    steps = getattr(transformer, "_transformers", [transformer])
    return bool(given.get("last_points_only", True)) and any(getattr(each, "_uses_insample", False) for each in steps)


def apply(module: ModuleType, patcher: Patcher) -> None:
    use_slow_path(module, patcher, _needs_origins)
