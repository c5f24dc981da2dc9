from types import ModuleType
from typing import Any

import torch
from torch import Tensor

from compatshim import NotNeeded, Patcher

from .._device_guard import CurrentDevice, guard_operator, prepare


def _guard(original: Any) -> Any:
    def forced_align(
        log_probs: Tensor, targets: Tensor, input_lengths: Tensor, target_lengths: Tensor, blank: int
    ) -> tuple[Tensor, Tensor]:
        if not log_probs.is_cuda:
            paths, scores = original(log_probs, targets, input_lengths, target_lengths, blank)
        else:
            with CurrentDevice(log_probs.get_device()):
                paths, scores = original(log_probs, targets, input_lengths, target_lengths, blank)
        return paths, scores

    return forced_align


def apply(module: ModuleType, patcher: Patcher) -> None:
    prepare(patcher)
    if not hasattr(torch.ops.torchaudio, "forced_align"):
        raise NotNeeded("this torchaudio was built without forced_align")
    guard_operator(patcher, "forced_align", _guard)
