"""A sound for the reproducers of `vad`."""

import torch
from torch import Tensor

RATE = 2000


def voice_after(seconds: float) -> Tensor:
    """Silence, and then half a second of a buzz that `vad` takes for a voice."""
    buzz = (torch.arange(RATE // 2) % 10 - 4.5) / 5
    return torch.cat([torch.zeros(int(seconds * RATE)), buzz])
