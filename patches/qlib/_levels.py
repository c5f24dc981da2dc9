"""Lets Qlib call `mean(level=...)` on labels, which pandas 2 no longer takes."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from typing import Any

import pandas as pd

from ._frames import is_plain_frame


def mean_takes_level() -> bool:
    """Whether a plain Series takes `mean(level=...)`: before pandas 2, or if a script has put it back."""
    try:
        if "level" not in inspect.signature(pd.Series.mean).parameters:
            pd.Series([0.0]).mean(level=0)
    except Exception:
        return False
    return True


class Labels(pd.Series):  # type: ignore[misc]
    """A Series that takes `mean(level=...)`. Whatever is derived from it is a plain Series."""

    def mean(self, *args: Any, level: Any = None, **kwargs: Any) -> Any:
        """Qlib only ever subtracts the means of a level from the labels, so each row gets its own."""
        return super().mean(*args, **kwargs) if level is None else self.groupby(level=level).transform("mean")


class _Frame(pd.DataFrame):  # type: ignore[misc]
    def __getitem__(self, key: Any) -> Any:
        found = super().__getitem__(key)
        if isinstance(found, pd.Series):
            return Labels(found)
        return _Frame(found) if isinstance(key, str) and key == "label" else found


class LabelSource:
    """Stands in for a dataset during one call. Each frame that it prepares goes through `adjust` first."""

    def __init__(self, dataset: Any, adjust: Callable[[Any], Any] = lambda frame: frame) -> None:
        self._dataset, self._adjust = dataset, adjust

    def prepare(self, *args: Any, **kwargs: Any) -> Any:
        return self._convert(self._dataset.prepare(*args, **kwargs))

    def _convert(self, prepared: Any) -> Any:
        if isinstance(prepared, list):
            return [self._convert(part) for part in prepared]
        return _Frame(self._adjust(prepared)) if is_plain_frame(prepared) else prepared

    def __getattr__(self, name: str) -> Any:
        return getattr(self._dataset, name)
