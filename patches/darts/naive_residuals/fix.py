"""Makes min_train_series_length of the global naive models a property, as darts reads it as one."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher


def _as_property(method: Any) -> property:
    return property(lambda model: method(model))


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.replace(patcher.expect(module, "_GlobalNaiveModel"), "min_train_series_length", _as_property)
