"""Lends ScoreFileModel's module the base class that it imports from a wrong place, and lets it read on pandas 3."""

from __future__ import annotations

import inspect
import sys
from types import ModuleType
from typing import Any

import qlib.model.base

from compatshim import Bug, Patcher
from compatshim.kit.overlay import Overlay

BUG = Bug(__name__)

_WRONG_NAME = "qlib.contrib.model.base"
_OPTION = "infer_datetime_format"


def lend_base(module: ModuleType, patcher: Patcher) -> None:
    def take_back() -> None:
        sys.modules.pop(_WRONG_NAME, None)

    if _WRONG_NAME not in sys.modules:
        BUG.strikes()
        patcher.during_import().on_revert(take_back)
        sys.modules[_WRONG_NAME] = qlib.model.base


def mend_reading(module: ModuleType, patcher: Patcher) -> None:
    def overlay(pandas: Any) -> Overlay:
        def read_csv(*args: Any, **kwargs: Any) -> Any:
            if _OPTION in kwargs and _OPTION not in inspect.signature(pandas.read_csv).parameters:
                BUG.strikes()
                del kwargs[_OPTION]
            return pandas.read_csv(*args, **kwargs)

        return Overlay(pandas, read_csv=read_csv)

    patcher.replace(module, "pd", overlay)
