"""Runs ConfigSectionProcessor on a frame whose `droplevel` and `groupby` have the defaults that it assumes."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Patcher


class _Frame(pd.DataFrame):  # type: ignore[misc]
    @property
    def _constructor(self) -> Any:
        return _Frame

    def droplevel(self, level: Any, axis: Any = "columns") -> Any:
        return super().droplevel(level, axis)

    def groupby(self, *args: Any, **kwargs: Any) -> Any:
        return pd.DataFrame(self).groupby(*args, **{"group_keys": False, **kwargs})


def _transform(original: Any, processor: Any, /, df: Any) -> Any:
    if type(df) is not pd.DataFrame or df.columns.nlevels != 2:
        return original(processor, df)
    df[df.columns] = pd.DataFrame(original(processor, _Frame(df)))  # Qlib's processors work in place
    return df


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "ConfigSectionProcessor"), "_transform", _transform, expects=["df"])
