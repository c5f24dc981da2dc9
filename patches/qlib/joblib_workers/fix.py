"""Lets Qlib's ParallelExt read `_backend_args`, because joblib has renamed that dict to `_backend_kwargs`."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher


class _OldName:
    """Unlike a property, it gives way to a script that sets the attribute itself."""

    def __get__(self, workers: Any, owner: Any = None) -> Any:
        return self if workers is None else workers._backend_kwargs


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.expect(module.Parallel(), "_backend_kwargs")
    patcher.add(patcher.expect(module, "ParallelExt"), "_backend_args", _OldName())
