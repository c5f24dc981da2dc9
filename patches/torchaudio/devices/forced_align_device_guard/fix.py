"""Makes the emissions' GPU the current one while `forced_align` runs.

Its kernel is launched on the current device, where it can't reach data that is on another.
"""

from types import ModuleType
from typing import Any

import torch
from torch import Tensor

from compatshim import Bug, NotNeeded, Patcher

from .._device_guard import CurrentDevice, guard_operator, is_on_a_gpu, prepare, striking_off_current_device

_note_device = striking_off_current_device(Bug(__name__))


def _guard(original: Any) -> Any:
    def forced_align(
        log_probs: Tensor, targets: Tensor, input_lengths: Tensor, target_lengths: Tensor, blank: int
    ) -> tuple[Tensor, Tensor]:
        arguments = log_probs, targets, input_lengths, target_lengths, blank
        if not is_on_a_gpu(log_probs):  # no early return: TorchScript can't compile one before a `with`
            paths, scores = original(*arguments)
        elif torch.jit.is_scripting():
            with CurrentDevice(log_probs.get_device()):
                paths, scores = original(*arguments)
        else:
            _note_device(log_probs.get_device())
            with torch.cuda.device(log_probs.get_device()):
                paths, scores = original(*arguments)
        return paths, scores

    return forced_align


def apply(module: ModuleType, patcher: Patcher) -> None:
    prepare(patcher)
    if not hasattr(torch.ops.torchaudio, "forced_align"):
        raise NotNeeded("this torchaudio was built without forced_align")
    guard_operator(patcher, "forced_align", _guard)
