"""Refuses a test window that would start before its series."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.refusal import refusal

BUG = Bug(__name__)


def _pair(original: Any, splitter: Any, /, entry: Any, prediction_length: int, offset: int = 0) -> Any:
    length = entry["target"].shape[-1]
    if splitter.offset < 0 and length + splitter.offset + offset < 0:
        BUG.strikes()
        message = (
            f"The series {entry.get('item_id', entry['start'])} has {length} steps, so offset={splitter.offset} lies "
            "before its start. Leave out the series that are this short, or split at a later offset."
        )
        raise ValueError(refusal("gluonts.windows_wrap_round", message))
    return original(splitter, entry, prediction_length, offset)


def apply(module: ModuleType, patcher: Patcher) -> None:
    splitter = patcher.expect(module, "OffsetSplitter")
    patcher.wrap(splitter, "test_pair", _pair, expects=["entry", "prediction_length", "offset"])
