"""Hands `from_long_dataframe` a shallow copy, because it replaces the index of the frame that it gets."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Bug, Patcher

from .._frames import was_reindexed

BUG = Bug(__name__)


def _from_long_dataframe(original: Any, cls: type[Any], /, dataframe: Any, *args: Any, **kwargs: Any) -> Any:
    if not isinstance(dataframe, pd.DataFrame):
        return original(cls, dataframe, *args, **kwargs)
    copy = dataframe.copy(deep=False)
    try:
        return original(cls, copy, *args, **kwargs)
    finally:
        if was_reindexed(copy, dataframe):
            BUG.strikes()


def apply(module: ModuleType, patcher: Patcher) -> None:
    dataset = patcher.expect(module, "PandasDataset")
    patcher.wrap(dataset, "from_long_dataframe", _from_long_dataframe, expects=["dataframe"])
