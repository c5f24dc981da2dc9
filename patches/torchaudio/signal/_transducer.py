"""The transducer loss in a form that TorchScript can compile, save and differentiate."""

from typing import Any

import torch
from torch import Tensor

from compatshim import Patcher

from ._scriptable import striking_when_scripted, zeros_with_gradient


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
        costs = costs + (zeros_with_gradient(logits) * gradients).sum([1, 2, 3])
    return costs


def replace_in_torchscript(patcher: Patcher, loss_class: Any, name: str) -> None:
    """Have TorchScript compile `_costs` for this method of RnntLoss. In Python it does what it did."""

    def scriptable(original: Any) -> Any:
        def method(*args: Any, **kwargs: Any) -> Any:
            return original(*args, **kwargs)

        method.__module__, method.__qualname__ = loss_class.__module__, f"{loss_class.__qualname__}.{name}"
        vars(method)["__prepare_scriptable__"] = striking_when_scripted(patcher.bug, _costs)
        return staticmethod(method)  # TorchScript compiles the class too, but for its static methods

    patcher.replace(loss_class, name, scriptable)
