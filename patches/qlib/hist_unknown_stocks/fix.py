"""Gives HIST's epochs whole row numbers, where a stock that has none has turned them into floats."""

from __future__ import annotations

from types import ModuleType, SimpleNamespace
from typing import Any

import pandas as pd

from compatshim import Patcher
from compatshim.kit.arguments import convert_argument

_SPARE_ROW = 733
"""The row of the concept matrix that Qlib uses for an unknown stock."""


def _whole_rows(rows: Any) -> Any:
    if not isinstance(rows, pd.Series) or rows.dtype.kind != "f":
        return rows
    # Qlib uses only `values`, and writes to it, which a Series of pandas 3 would refuse.
    return SimpleNamespace(values=rows.fillna(_SPARE_ROW).to_numpy().astype(int))


def apply(module: ModuleType, patcher: Patcher) -> None:
    for name in ("train_epoch", "test_epoch"):
        convert_argument(patcher, patcher.expect(module, "HIST"), name, "stock_index", _whole_rows)
