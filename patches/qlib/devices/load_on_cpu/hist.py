"""HIST assumes a GPU twice: it loads pretrained weights where they were saved, and asks for its input's GPU index."""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher
from compatshim.kit.overlay import Overlay
from compatshim.kit.torch.loading import relocate_storages, relocating

BUG = Bug(__name__)


def _get_device(tensor: Any) -> Any:
    """On the CPU torch answers -1, an index that `torch.device` refuses."""
    if tensor.device.type != "cpu":
        return torch.get_device(tensor)
    BUG.strikes()
    return "cpu"


def mend(module: ModuleType, patcher: Patcher) -> None:
    def fit(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
        if getattr(model, "model_path", None) is None:
            return original(model, *args, **kwargs)
        relocate_storages(patcher)
        with relocating(BUG):
            return original(model, *args, **kwargs)

    def forward(original: Any, network: Any, /, x: Any, *args: Any, **kwargs: Any) -> Any:
        on_cpu = isinstance(x, torch.Tensor) and x.device.type == "cpu"
        # Replace it only when it is about to fail: on the CPU, and if neither a script nor this fix has replaced it.
        if on_cpu and inspect.isbuiltin(module.torch.get_device):
            patcher.replace(module, "torch", lambda real: Overlay(real, get_device=_get_device))
        return original(network, x, *args, **kwargs)

    patcher.wrap(module.HIST, "fit", fit)
    patcher.wrap(patcher.expect(module, "HISTModel"), "forward", forward, expects=["x"])
