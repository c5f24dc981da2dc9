"""Hands `from_long_dataframe` a shallow copy, because it replaces the index of the frame that it gets."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Patcher
from compatshim.kit.arguments import convert_argument


def _own_index(frame: Any) -> Any:
    return frame.copy(deep=False) if isinstance(frame, pd.DataFrame) else frame


def apply(module: ModuleType, patcher: Patcher) -> None:
    convert_argument(patcher, patcher.expect(module, "PandasDataset"), "from_long_dataframe", "dataframe", _own_index)
