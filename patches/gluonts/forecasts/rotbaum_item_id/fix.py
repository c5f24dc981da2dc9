"""Copies each series' `item_id` to its forecast, which `TreePredictor` leaves at None."""

from __future__ import annotations

from collections.abc import Iterator
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _predict(original: Any, predictor: Any, /, dataset: Any, *args: Any, **kwargs: Any) -> Iterator[Any]:
    item_id = None

    def entries() -> Iterator[Any]:
        nonlocal item_id
        for entry in dataset:
            item_id = entry.get("item_id")
            yield entry

    # Upstream reads one series for each forecast, so the id that was read last is this forecast's.
    for forecast in original(predictor, entries(), *args, **kwargs):
        if item_id is not None:
            BUG.strikes()
        forecast.item_id = item_id
        yield forecast


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TreePredictor"), "predict", _predict, expects=["dataset"])
