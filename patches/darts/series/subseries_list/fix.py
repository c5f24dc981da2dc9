"""Makes extract_subseries return a list in every case, as it is documented to."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _extract(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    found = original(*args, **kwargs)
    if isinstance(found, list):
        return found
    BUG.strikes()
    return [found]


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "extract_subseries", _extract)
