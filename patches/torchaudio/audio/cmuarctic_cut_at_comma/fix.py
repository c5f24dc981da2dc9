"""Reads CMUARCTIC's transcripts again, as whole lines."""

from functools import wraps
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _by_lines(original: Any) -> Any:
    @wraps(original)
    def __init__(self: Any, /, *args: Any, **kwargs: Any) -> None:
        original(self, *args, **kwargs)
        with open(self._text) as file:
            rows = [[line] if line else [] for line in (each.rstrip("\n") for each in file)]
        if rows != self._walker:
            BUG.strikes()
            self._walker = rows

    return __init__


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.replace(module.CMUARCTIC, "__init__", _by_lines)
