"""Hands HFLGBModel.hf_signal_test labels that still take `mean(level=...)`."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from ..._levels import LabelSource, mean_takes_level

BUG = Bug(__name__)


def _test(original: Any, model: Any, /, dataset: Any, *args: Any, **kwargs: Any) -> Any:
    result = original(model, LabelSource(dataset), *args, **kwargs)
    if not mean_takes_level():
        BUG.strikes()
    return result


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "HFLGBModel"), "hf_signal_test", _test, expects=["dataset"])
