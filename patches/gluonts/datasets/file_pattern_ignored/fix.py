"""Applies the pattern to the files that were found."""

from __future__ import annotations

from collections.abc import Iterator
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _files(original: Any, /, path: Any, pattern: str = "*", *args: Any, **kwargs: Any) -> Iterator[Any]:
    # The original calls itself for each folder, which must then find everything.
    wanted = None if pattern == "*" else set(path.rglob(pattern))
    for file in original(path, "*", *args, **kwargs):
        if wanted is None or file in wanted:
            yield file
        elif not file.name.startswith("."):
            BUG.strikes()


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "_rglob", _files, expects=["path", "pattern"])
