"""Gives TorchScript the loss without the Python class that carries its gradient."""

from types import ModuleType
from typing import Any

import torch
from torch import Tensor

from compatshim import Bug, Patcher

from ..._compiled import forget_compiled_functions
from .._scriptable import striking_when_scripted

BUG = Bug(__name__)


def _costs(
    logits: Tensor,
    targets: Tensor,
    logit_lengths: Tensor,
    target_lengths: Tensor,
    blank: int,
    clamp: float,
    fused: bool,
) -> Tensor:
    costs, gradients = torch.ops.torchaudio.rnnt_loss_forward(
        logits.detach(), targets, logit_lengths, target_lengths, blank, clamp, fused
    )
    if logits.requires_grad and gradients is not None:
        # This adds zeros, whose gradient is the one that the operator has computed.
        costs = costs + ((logits - logits.detach()).nan_to_num() * gradients).sum([1, 2, 3])
    return costs


def _scriptable(original: Any) -> Any:
    def apply(*args: Any) -> Any:
        return original(*args)

    vars(apply)["__prepare_scriptable__"] = striking_when_scripted(BUG, _costs)
    return staticmethod(apply)  # TorchScript compiles the class too, but for its static methods


def apply(module: ModuleType, patcher: Patcher) -> None:
    forget_compiled_functions()
    patcher.on_revert(forget_compiled_functions)
    if hasattr(module, "RnntLoss"):
        patcher.replace(module.RnntLoss, "apply", _scriptable)
    if hasattr(module, "_rnnt_loss"):  # the public name is a wrapper that warns, whose globals TorchScript would search
        patcher.add(module.rnnt_loss, "__prepare_scriptable__", striking_when_scripted(BUG, module._rnnt_loss))
