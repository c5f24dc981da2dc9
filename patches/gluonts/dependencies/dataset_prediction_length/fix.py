"""Has the table of default prediction lengths searched by the names that frequencies had before pandas 2.2."""

from __future__ import annotations

from types import ModuleType, SimpleNamespace
from typing import Any

from compatshim import Patcher
from compatshim.kit.pandas.frequencies import for_offsets, old_spelling


def apply(module: ModuleType, patcher: Patcher) -> None:
    def with_old_name(to_offset: Any) -> Any:
        # The module reads only the offset's name.
        return lambda freq: SimpleNamespace(name=old_spelling(to_offset(for_offsets(freq)).name))

    patcher.replace(module, "to_offset", with_old_name)
