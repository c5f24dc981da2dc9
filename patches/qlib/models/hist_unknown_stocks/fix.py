"""Gives HIST's epochs whole row numbers, where a stock that has none has turned them into floats."""

from __future__ import annotations

from types import ModuleType, SimpleNamespace
from typing import Any

import numpy as np
import pandas as pd

from compatshim import Bug, Patcher
from compatshim.kit.refusal import refusal

BUG = Bug(__name__)

_SPARE_ROW = 733
"""The row of the concept matrix that Qlib uses for an unknown stock."""


def _check_spare_row(model: Any, rows: Any) -> None:
    concepts = np.load(model.stock2concept, mmap_mode="r")
    known = {} if model.stock_index is None else np.load(model.stock_index, allow_pickle=True).item()
    owners = [stock for stock, row in known.items() if row == _SPARE_ROW]
    if len(concepts) <= _SPARE_ROW:
        fault = "does not exist"
    elif owners and concepts[_SPARE_ROW].any():
        fault = f"holds the concepts of {owners[0]}"
    else:
        return
    stocks = rows.index[rows.isna()].get_level_values(-1).unique()
    message = (
        f"HIST's stock_index file lacks {len(stocks)} of the stocks, such as {stocks[0]}, and row {_SPARE_ROW} of "
        f"stock2concept, which Qlib gives such a stock, {fault}. Add them to stock_index, with a row of zeros in "
        "stock2concept if they have no concepts."
    )
    raise ValueError(refusal("qlib.hist_unknown_stocks", message))


def _whole_rows(model: Any, rows: Any) -> Any:
    if not isinstance(rows, pd.Series) or rows.dtype.kind != "f":
        return rows
    BUG.strikes()
    if rows.hasnans:
        _check_spare_row(model, rows)
    # Qlib uses only `values`, and writes to it, which a Series of pandas 3 would refuse.
    return SimpleNamespace(values=rows.fillna(_SPARE_ROW).to_numpy().astype(int))


def _epoch(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    if "stock_index" in kwargs:
        kwargs["stock_index"] = _whole_rows(model, kwargs["stock_index"])
    elif len(args) == 3:
        args = (*args[:2], _whole_rows(model, args[2]))
    return original(model, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    for name in ("train_epoch", "test_epoch"):
        patcher.wrap(patcher.expect(module, "HIST"), name, _epoch, expects=["stock_index"])
