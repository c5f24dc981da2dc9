"""Gives a TimeSeriesDataSet its own scalers and encoders, because it fits them in place and adds to their dicts."""

from __future__ import annotations

from copy import deepcopy
from types import ModuleType

from compatshim import Patcher
from compatshim.kit.arguments import convert_argument


def apply(module: ModuleType, patcher: Patcher) -> None:
    for parameter in ("scalers", "categorical_encoders"):
        convert_argument(patcher, patcher.expect(module, "TimeSeriesDataSet"), "__init__", parameter, deepcopy)
