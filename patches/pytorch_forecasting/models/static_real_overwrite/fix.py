"""Overwrites a static real at every step, because models read it from the first."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _set(original: Any, dataset: Any, /, values: Any, variable: str, *args: Any, **kwargs: Any) -> None:
    original(dataset, values, variable, *args, **kwargs)
    is_static = variable in vars(dataset).get("_static_reals", dataset.static_reals)  # private from 1.2 on
    if is_static and dataset._overwrite_values["target"] != "all":
        BUG.strikes()
        dataset._overwrite_values["target"] = "all"


def apply(module: ModuleType, patcher: Patcher) -> None:
    dataset_class = patcher.expect(module, "TimeSeriesDataSet")
    patcher.wrap(dataset_class, "set_overwrite_values", _set, expects=["values", "variable"])
