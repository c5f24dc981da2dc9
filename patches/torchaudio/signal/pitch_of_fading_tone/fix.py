"""Takes a shorter period where it fits as well by the documented correlation."""

import math
from functools import partial
from types import ModuleType
from typing import Any

import torch
from torch import Tensor

from compatshim import Bug, Patcher
from compatshim.kit.torch.tracing import striking_where

from .._scriptable import replace_function

_note = striking_where(Bug(__name__))


def _normalized(products: Tensor, clips: Tensor, frame_size: int) -> Tensor:
    """torchaudio divides by the two frames' energies. This leaves their roots, and so values from -1 to 1."""
    frames, lags = products.size(-2), products.size(-1)
    padded = torch.nn.functional.pad(clips, (0, frames * frame_size + lags - clips.size(-1)))
    norms = torch.linalg.vector_norm(padded.unfold(-1, frame_size, 1), dim=-1).unfold(-1, lags + 1, frame_size)
    return products * norms[..., :1] * norms[..., 1:]


def _shortest(fits: Tensor, periods: Tensor, least: int) -> Tensor:
    """The first peak that is voiced, well before the period that was found, and within torchaudio's own 1% of it."""
    lags, found = torch.arange(1, fits.size(-1) + 1, device=fits.device), periods.unsqueeze(-1)
    rise, fall = fits - fits.roll(1, -1), fits - fits.roll(-1, -1)
    tops = fits + (rise - fall) ** 2 / (
        8 * (rise + fall)
    )  # of a parabola, since a period is no whole number of samples
    is_rival = (rise > 0) & (fall >= 0) & (tops > (0.99 * fits.gather(-1, found - 1)).clamp(min=0.5))
    return torch.where(is_rival & (lags > least) & (4 * lags < 3 * found), lags, found).amin(-1)


def _checking(module: ModuleType, original: Any) -> Any:
    correlate, best, smooth = module._compute_nccf, module._find_max_per_frame, module._median_smoothing

    def detect_pitch_frequency(
        waveform: Tensor,
        sample_rate: int,
        frame_time: float = 0.01,
        win_length: int = 30,
        freq_low: int = 85,
        freq_high: int = 3400,
    ) -> Tensor:
        clips = waveform.reshape(-1, waveform.size(-1))
        products = correlate(clips, sample_rate, frame_time, freq_low)
        found = best(products, sample_rate, freq_high)
        fits = _normalized(products, clips, math.ceil(sample_rate * frame_time))
        shorter = smooth(_shortest(fits, found, math.ceil(sample_rate / freq_high)), win_length)
        periods = smooth(found, win_length)
        is_too_long = 4 * shorter < 3 * periods
        if not torch.jit.is_scripting():
            _note(is_too_long)
        periods = torch.where(is_too_long, shorter, periods)
        return (sample_rate / periods.float()).reshape(list(waveform.shape[:-1]) + [-1])  # noqa: RUF005

    return detect_pitch_frequency


def apply(module: ModuleType, patcher: Patcher) -> None:
    replace_function(patcher, module, "detect_pitch_frequency", partial(_checking, module))
