"""Reaches a function that a library's modules import from one another by name."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any

from compatshim import Patcher


def wrap_with_aliases(
    patcher: Patcher, home: ModuleType, name: str, around: Callable[..., Any], expects: Sequence[str] = ()
) -> None:
    """Modules imported later get the wrapper from `home`. Those imported already are changed too."""
    original, library = patcher.expect(home, name, expects), home.__name__.partition(".")[0]
    for key, module in sys.modules.copy().items():
        if key.partition(".")[0] == library and getattr(module, "__dict__", {}).get(name) is original:
            patcher.wrap(module, name, around)
