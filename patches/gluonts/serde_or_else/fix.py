"""Gives `OrElse` a hash, without which Python 3.11 takes it for a mutable default."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher


def _hash(default: Any) -> int:
    return hash(default.fn)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.replace(patcher.expect(module, "OrElse"), "__hash__", lambda existing: existing or _hash)
