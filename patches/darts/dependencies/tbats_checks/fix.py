"""Renames an argument of the calls that tbats makes to scikit-learn's check_array."""

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _check_array(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    if "force_all_finite" in kwargs:
        BUG.strikes()
        kwargs["ensure_all_finite"] = kwargs.pop("force_all_finite")
    return original(*args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "check_array", _check_array)
