"""The functions of torchaudio 2.0's module of this name, with their arguments."""

from __future__ import annotations

from typing import Any

import torch

from compatshim.patches.torchaudio.audio._audio import reading
from compatshim.patches.torchaudio.audio._audio.errors import LoadOrSaveError, failing_with
from compatshim.patches.torchaudio.audio.sox_effects import chain, program

_TYPES = (torch.float32, torch.int32, torch.int16, torch.uint8)
_load = failing_with(LoadOrSaveError, program.ID, reading.load)

program.BUG.strikes()  # unpatched, importing this module fails


def apply_effects_tensor(
    tensor: Any, sample_rate: int, effects: list[list[str]], channels_first: bool = True
) -> tuple[Any, int]:
    """The changed samples, in the same type and layout, and their rate."""
    if tensor.device.type != "cpu" or tensor.ndim != 2 or tensor.dtype not in _TYPES:
        raise RuntimeError("The input has to be a 2D tensor on the CPU, of float32, int32, int16 or uint8.")
    changed, rate = chain.apply(tensor.t() if channels_first else tensor, sample_rate, effects, tensor.dtype)
    return changed.t().contiguous() if channels_first else changed, rate


def apply_effects_file(
    path: Any, effects: list[list[str]], normalize: bool = True, channels_first: bool = True, format: str | None = None
) -> tuple[Any, int]:
    """The same for a path or a file object. soundfile reads it, because SoX takes some paths for commands."""
    samples, rate = _load(path, normalize=False, channels_first=False, format=format, like_sox=True)
    changed, rate = chain.apply(samples, rate, effects, torch.float32 if normalize else samples.dtype)
    return changed.t().contiguous() if channels_first else changed, rate


def effect_names() -> list[str]:
    """The effects that this sox has."""
    return list(program.effect_names())


def init_sox_effects() -> None:
    """Does nothing: each call starts the program anew."""


def shutdown_sox_effects() -> None:
    """Does nothing: each call starts the program anew."""
