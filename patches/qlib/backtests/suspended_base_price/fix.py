"""Reports no base price for a step whose prices are all zero or NaN, as Qlib does for a step without rows."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _base(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    try:
        return original(*args, **kwargs)
    except ValueError as error:
        # The weights are built on the prices' own index, so the two can disagree only if that is empty.
        if not str(error).startswith("The indexes of self and other do not meet"):
            raise
    BUG.strikes()
    return None, None


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "Indicator"), "_get_base_vol_pri", _base)
