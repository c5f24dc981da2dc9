"""Drops `verbose` if ReduceLROnPlateau refuses it while a DNNModelPytorch is being built.

Qlib passes that argument, and torch has removed it.
"""

from __future__ import annotations

from contextvars import ContextVar
from types import ModuleType
from typing import Any

from torch.optim.lr_scheduler import ReduceLROnPlateau

from compatshim import Bug, Patcher
from compatshim.kit.context import flag_during

BUG = Bug(__name__)

_building = ContextVar("building", default=False)


def _make_scheduler(original: Any, /, *args: Any, **kwargs: Any) -> None:
    try:
        original(*args, **kwargs)
    except TypeError as error:
        if not (_building.get() and "verbose" in kwargs and "'verbose'" in str(error)):
            raise
        BUG.strikes()
        del kwargs["verbose"]
        original(*args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "DNNModelPytorch"), "__init__", flag_during(_building), expects=["scheduler"])
    patcher.wrap(ReduceLROnPlateau, "__init__", _make_scheduler)
