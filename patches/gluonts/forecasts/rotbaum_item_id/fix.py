"""Copies each series' `item_id` to its forecast, which `TreePredictor` leaves at None."""

from __future__ import annotations

from collections.abc import Iterator
from types import ModuleType
from typing import Any

from compatshim import Patcher


def _predict(original: Any, predictor: Any, /, dataset: Any, *args: Any, **kwargs: Any) -> Iterator[Any]:
    item_id = None

    def entries() -> Iterator[Any]:
        nonlocal item_id
        for entry in dataset:
            item_id = entry.get("item_id")
            yield entry

    # It reads one series for each forecast.
    for forecast in original(predictor, entries(), *args, **kwargs):
        forecast.item_id = item_id
        yield forecast


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TreePredictor"), "predict", _predict, expects=["dataset"])
