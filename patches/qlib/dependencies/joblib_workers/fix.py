"""Lets Qlib's ParallelExt read `_backend_args`, because joblib has renamed that dict to `_backend_kwargs`."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from joblib import Parallel

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _get(workers: Any) -> Any:
    if "_backend_args" not in vars(workers) and not hasattr(Parallel, "_backend_args"):
        BUG.strikes()
    return vars(workers).get("_backend_args", workers._backend_kwargs)


def _set(workers: Any, value: Any) -> None:
    """A script may work around the bug by setting the old name itself."""
    vars(workers)["_backend_args"] = value


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.expect(module.Parallel(), "_backend_kwargs")
    patcher.add(patcher.expect(module, "ParallelExt"), "_backend_args", property(_get, _set))
