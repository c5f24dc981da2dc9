"""Makes extract_subseries return a list in every case, as it is documented to."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher


def _extract(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    found = original(*args, **kwargs)
    return found if isinstance(found, list) else [found]


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "extract_subseries", _extract)
