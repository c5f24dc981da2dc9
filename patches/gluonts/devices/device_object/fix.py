"""Turns a `torch.device` into its name, because `PyTorchPredictor` validates its device as a string."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import torch

from compatshim import Patcher
from compatshim.kit.arguments import convert_argument


def _name(device: Any) -> Any:
    return str(device) if isinstance(device, torch.device) else device


def apply(module: ModuleType, patcher: Patcher) -> None:
    convert_argument(patcher, patcher.expect(module, "PyTorchPredictor"), "__init__", "device", _name)
