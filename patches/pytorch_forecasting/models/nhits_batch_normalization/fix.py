"""Adds the batch normalisation that a block was asked for."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.marks import Mark

from .._nhits import has_fixed_layers, keep_old_weights, lay_out

BUG = Bug(__name__)


def _build(original: Any, block: Any, /, *args: Any, **kwargs: Any) -> None:
    original(block, *args, **kwargs)
    if block.batch_normalization and has_fixed_layers(block):
        BUG.strikes()
        lay_out(block, is_normalized=True)
        Mark(BUG.patch_id).put_on(block)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(block := patcher.expect(module, "NHiTSBlock"), "__init__", _build, expects=["batch_normalization"])
    keep_old_weights(patcher, block, "is_normalized")
