"""Has PandasDataset make each entry from a shallow copy, because it indexes and sorts the frame in place."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Patcher
from compatshim.kit.arguments import convert_argument


def _own_frame(frame: Any) -> Any:
    return frame.copy(deep=False) if isinstance(frame, pd.DataFrame) else frame


def apply(module: ModuleType, patcher: Patcher) -> None:
    convert_argument(patcher, patcher.expect(module, "PandasDataset"), "_pair_to_dataentry", "df", _own_frame)
