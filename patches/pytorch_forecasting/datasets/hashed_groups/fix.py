"""Numbers the series of a TimeSeries by position, because the hash of a name differs between processes."""

from __future__ import annotations

import sys
from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _get_item(original: Any, dataset: Any, /, index: Any) -> Any:
    item = original(dataset, index)
    if sys.flags.hash_randomization:  # PYTHONHASHSEED=0 turns the salt off
        BUG.strikes()
        item["group"] = torch.tensor([range(len(dataset._group_ids))[index]])
    return item


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TimeSeries"), "__getitem__", _get_item, expects=["index"])
