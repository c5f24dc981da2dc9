"""Builds a saved predictor on a device that exists, because deserialize goes to the saved one first."""

from __future__ import annotations

from collections.abc import Callable
from contextvars import ContextVar
from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher
from compatshim.kit.context import holding
from compatshim.kit.torch.devices import is_missing
from compatshim.kit.torch.loading import note_missing_device, relocate_storages, relocating, stand_in

from ..._estimators import steer_predictors

BUG = Bug(__name__)
_placement: ContextVar[Callable[[Any], str | None]] = ContextVar("placement", default=lambda saved: None)


def _is_gone(saved: Any) -> bool:
    """As `is_missing`, but it leaves the CUDA driver unstarted, so a script that asked for the CPU can still fork."""
    kind, _, index = str(saved).partition(":")
    if kind != "cuda":
        return is_missing(saved)
    return bool((int(index) if index.isdigit() else 0) >= torch.cuda.device_count())


def _deserialize(original: Any, cls: type[Any], /, path: Any, device: Any = None, **kwargs: Any) -> Any:
    def place(saved: Any) -> str | None:
        if _is_gone(saved):
            note_missing_device()
        if device is not None and str(saved) != str(device):
            return f"cuda:{device}" if isinstance(device, int) else str(device)
        return stand_in(saved) if device is None and is_missing(saved) else None

    with holding(_placement, place), relocating(BUG):
        return original(cls, path, device, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "PyTorchPredictor"), "deserialize", _deserialize, expects=["path", "device"])
    steer_predictors(patcher, lambda saved: _placement.get()(saved))
    relocate_storages(patcher)
