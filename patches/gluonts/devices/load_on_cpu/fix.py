"""Builds a saved predictor on a device that exists, because deserialize goes to the saved one first."""

from __future__ import annotations

from collections.abc import Callable
from contextvars import ContextVar
from types import ModuleType
from typing import Any

from compatshim import Patcher
from compatshim.kit.context import holding
from compatshim.kit.torch.devices import is_missing
from compatshim.kit.torch.loading import relocate_storages, relocating, stand_in

from ..._estimators import steer_predictors

_placement: ContextVar[Callable[[Any], str | None]] = ContextVar("placement", default=lambda saved: None)


def _deserialize(original: Any, cls: type[Any], /, path: Any, device: Any = None, **kwargs: Any) -> Any:
    def place(saved: Any) -> str | None:
        if device is not None and str(saved) != str(device):
            return f"cuda:{device}" if isinstance(device, int) else str(device)
        return stand_in(saved) if device is None and is_missing(saved) else None

    with holding(_placement, place), relocating():
        return original(cls, path, device, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "PyTorchPredictor"), "deserialize", _deserialize, expects=["path", "device"])
    steer_predictors(patcher, lambda saved: _placement.get()(saved))
    relocate_storages(patcher)
