"""Adds independent noise to each sample before it is rounded to 16 bits."""

import math
from types import ModuleType
from typing import Any, Optional

import torch
from torch import Tensor

from compatshim import Bug, Patcher
from compatshim.kit.torch.tracing import is_eager

from .._scriptable import replace_function

BUG = Bug(__name__)


def _own_draws(original: Any, waveform: Tensor, density_function: str) -> Tensor:
    """They follow from the seed, and leave the script's stream where torchaudio leaves it."""
    generator = torch.Generator()
    generator.set_state(torch.get_rng_state())
    seed = int(torch.randint(2**62, (), generator=generator, device="cpu"))
    can_run = waveform.numel() > waveform.size(-1) > 1  # its Gaussian form fails on one channel, or one sample
    original(waveform.detach().clone(), density_function if can_run else "TPDF")
    device = waveform.device if waveform.is_cuda else torch.device("cpu")  # not every device has a generator
    draws = torch.rand(2, *waveform.shape, generator=torch.Generator(device).manual_seed(seed), device=device)
    return draws.to(waveform.device)


def _noisy(original: Any) -> Any:
    def _apply_probability_distribution(waveform: Tensor, density_function: str = "TPDF") -> Tensor:
        if not waveform.is_floating_point():
            return original(waveform, density_function)
        draws: Optional[Tensor] = None
        if not torch.jit.is_scripting():
            BUG.strikes()
            if is_eager():
                draws = _own_draws(original, waveform, density_function)
        if draws is None:
            draws = torch.rand_like(torch.stack([waveform, waveform]).float())
        if density_function == "RPDF":
            noise = draws[0] - 0.5
        elif density_function == "GPDF":  # with a standard deviation of half a step
            noise = (-(1 - draws[0]).log() / 2).sqrt() * (2 * math.pi * draws[1]).cos()
        else:
            noise = draws[0] - draws[1]
        return (waveform * 32766 + noise.to(waveform.dtype)).round() / 32768  # torchaudio's scales, with their headroom

    return _apply_probability_distribution


def apply(module: ModuleType, patcher: Patcher) -> None:
    replace_function(patcher, module, "_apply_probability_distribution", _noisy)
