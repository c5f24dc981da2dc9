"""Sends the past categories through the code that cuts the past reals."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)
_FIELD, _CUT = "past_feat_dynamic_cat", "past_feat_dynamic_real"


def _slice(original: Any, /, entry: Any, *args: Any, **kwargs: Any) -> Any:
    result, field = original(entry, *args, **kwargs), entry.get(_FIELD)
    if getattr(field, "ndim", 0) == 2 and field.shape[1] == entry["target"].shape[-1] != result["target"].shape[-1]:
        BUG.strikes()
        result[_FIELD] = original({**entry, _CUT: entry[_FIELD]}, *args, **kwargs)[_CUT]
    return result


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "slice_data_entry", _slice, expects=["entry"])
