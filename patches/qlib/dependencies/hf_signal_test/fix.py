"""Hands HFLGBModel.hf_signal_test labels that still take `mean(level=...)`."""

from __future__ import annotations

from types import ModuleType

from compatshim import Patcher
from compatshim.kit.arguments import convert_argument

from ..._levels import LabelSource


def apply(module: ModuleType, patcher: Patcher) -> None:
    convert_argument(patcher, patcher.expect(module, "HFLGBModel"), "hf_signal_test", "dataset", LabelSource)
