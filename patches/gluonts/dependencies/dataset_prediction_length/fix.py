"""Has the table of default prediction lengths searched by the names that frequencies had before pandas 2.2."""

from __future__ import annotations

from types import ModuleType, SimpleNamespace
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.pandas.frequencies import for_offsets, old_spelling

BUG = Bug(__name__)


def _with_old_name(to_offset: Any) -> Any:
    def offset(freq: Any) -> Any:
        name = to_offset(for_offsets(freq)).name
        if name in ("min", "h", "ME"):  # the table has these only as "T", "H" and "M"
            BUG.strikes()
        return SimpleNamespace(name=old_spelling(name))  # the module reads only the offset's name

    return offset


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.replace(module, "to_offset", _with_old_name)
