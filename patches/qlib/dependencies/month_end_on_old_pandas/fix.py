"""Spells the month's end as this pandas does."""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _group_apply(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    call = inspect.signature(original).bind(*args, **kwargs)
    call.apply_defaults()
    if call.arguments["resample_rule"] == "ME" and call.arguments["n_jobs"] != 1:  # one job takes the frame whole
        BUG.strikes()
        call.arguments["resample_rule"] = "M"
    return original(*call.args, **call.kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "datetime_groupby_apply", _group_apply, expects=["resample_rule", "n_jobs"])
