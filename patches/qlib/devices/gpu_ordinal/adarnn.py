"""ADARNN overwrites CUDA_VISIBLE_DEVICES, and never tells its helpers which device it chose."""

from __future__ import annotations

import os
import re
from contextvars import ContextVar
from types import ModuleType
from typing import Any

import torch

from compatshim import Patcher
from compatshim.kit.context import holding
from compatshim.kit.overlay import Overlay

from .choice import CPU

_network_device: ContextVar[Any] = ContextVar("network_device", default=None)


def goes_wrong_on(index: Any) -> bool:
    """Whether the unpatched ADARNN would fail with this index, or use another GPU than the one that it stands for."""
    if not isinstance(index, int) or not torch.cuda.is_available():
        return False
    if index < 0:  # it hides every GPU, which keeps its helpers on the CPU unless CUDA has started already
        return bool(torch.cuda.is_initialized())
    mask_moves_it = os.environ.get("CUDA_VISIBLE_DEVICES", "0").partition(",")[0] != "0"
    return index > 0 or (mask_moves_it and not torch.cuda.is_initialized())


def mend(module: ModuleType, patcher: Patcher) -> None:
    def forward(original: Any, network: Any, /, *args: Any, **kwargs: Any) -> Any:
        with holding(_network_device, getattr(network, "device", None)):
            return original(network, *args, **kwargs)

    def construct_loss(original: Any, loss: Any, /, *args: Any, **kwargs: Any) -> None:
        device = _network_device.get()
        if isinstance(device, (str, torch.device)) and len(args) < 3 and "GPU" not in kwargs:
            # TransferLoss takes only an index, so any other kind of device is left alone.
            if re.fullmatch(r"cpu(:\d+)?", str(device)):
                kwargs["GPU"] = CPU
            elif re.fullmatch(r"cuda:\d+", str(device)):
                kwargs["GPU"] = torch.device(device).index
        original(loss, *args, **kwargs)

    # Masking to one GPU would renumber it to 0, for this model and for every later one.
    patcher.replace(module, "os", lambda real: Overlay(real, environ=dict(os.environ)))
    network_class = patcher.expect(module, "AdaRNN")
    patcher.wrap(network_class, "forward_pre_train", forward)
    patcher.wrap(network_class, "forward_Boosting", forward)
    patcher.wrap(patcher.expect(module, "TransferLoss"), "__init__", construct_loss, expects=["GPU"])
