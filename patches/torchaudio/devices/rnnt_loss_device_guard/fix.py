"""Restores the current GPU after `rnnt_loss`.

The operator switches to its data's device and never switches back, so later tensors on "cuda" land there.
"""

from types import ModuleType
from typing import Any, Optional

import torch
from torch import Tensor

from compatshim import Bug, NotNeeded, Patcher

from .._device_guard import CurrentDevice, guard_operator, is_on_a_gpu, prepare, striking_off_current_device

_note_device = striking_off_current_device(Bug(__name__))


def _guard(original: Any) -> Any:
    def rnnt_loss(
        logits: Tensor,
        targets: Tensor,
        logit_lengths: Tensor,
        target_lengths: Tensor,
        blank: int,
        clamp: float,
        fused_log_softmax: bool,
    ) -> tuple[Tensor, Optional[Tensor]]:
        arguments = logits, targets, logit_lengths, target_lengths, blank, clamp, fused_log_softmax
        if not is_on_a_gpu(logits):  # no early return: TorchScript can't compile one before a `with`
            costs, gradients = original(*arguments)
        elif torch.jit.is_scripting():
            with CurrentDevice(logits.get_device()):
                costs, gradients = original(*arguments)
        else:
            _note_device(logits.get_device())
            with torch.cuda.device(logits.get_device()):
                costs, gradients = original(*arguments)
        return costs, gradients

    return rnnt_loss


def apply(module: ModuleType, patcher: Patcher) -> None:
    prepare(patcher)
    name = "rnnt_loss_forward" if hasattr(module, "RnntLoss") else "rnnt_loss"
    if not hasattr(torch.ops.torchaudio, name):
        raise NotNeeded("this torchaudio was built without rnnt_loss")
    patcher.expect(module, "rnnt_loss", ["logits", "clamp", "fused_log_softmax"])
    guard_operator(patcher, name, _guard)
