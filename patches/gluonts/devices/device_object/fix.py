"""Turns a `torch.device` into its name, because `PyTorchPredictor` validates its device as a string."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher
from compatshim.kit.arguments import convert_argument

BUG = Bug(__name__)


def _name(device: Any) -> Any:
    if not isinstance(device, torch.device):
        return device
    BUG.strikes()
    return str(device)


def apply(module: ModuleType, patcher: Patcher) -> None:
    convert_argument(patcher, patcher.expect(module, "PyTorchPredictor"), "__init__", "device", _name)
