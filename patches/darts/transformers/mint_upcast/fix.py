"""Keeps a float32 series in float32, in the one step that all the reconciliators share."""

from __future__ import annotations

from types import ModuleType

from compatshim import Patcher

from ..._float32 import keep_float32


def apply(module: ModuleType, patcher: Patcher) -> None:
    keep_float32(patcher, module, "_reconcile_from_S_and_G", "series")
