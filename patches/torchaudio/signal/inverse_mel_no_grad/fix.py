"""Turns gradients on for the descent that InverseMelScale runs inside."""

from types import ModuleType
from typing import Any

import torch
from torch import Tensor

from compatshim import Bug, Patcher
from compatshim.kit.stand_in import stand_in

from ..._compiled import replace_method

BUG = Bug(__name__)


def _descending(original: Any) -> Any:
    def forward(self: Any, melspec: Tensor) -> Tensor:
        if torch.is_grad_enabled() and not (torch.is_inference_mode_enabled() or self.fb.is_inference()):
            return original(self, melspec)
        BUG.strikes()
        with torch.inference_mode(False), torch.enable_grad():  # autograd refuses tensors made in inference mode
            twin = stand_in(self, fb=self.fb.detach().clone())
            return original(twin, melspec.detach().clone())

    return forward


def apply(module: ModuleType, patcher: Patcher) -> None:
    replace_method(patcher, module.InverseMelScale, "forward", _descending)
