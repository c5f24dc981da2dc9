"""Gives a backtest its own transformers, where darts asks for a copy and makes none."""

from __future__ import annotations

import copy as copying
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.stand_in import stand_in

BUG = Bug(__name__)


def _convert(original: Any, /, data_transformers: Any, copy: bool) -> Any:
    pipelines = original(data_transformers, copy)
    for name, each in pipelines.items():
        if copy and each is data_transformers[name] and each.fittable:
            BUG.strikes()
            pipelines[name] = stand_in(each, _transformers=copying.deepcopy(each._transformers))
    return pipelines


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "_convert_data_transformers", _convert, expects=["data_transformers", "copy"])
