"""torchaudio.load, on soundfile."""

from __future__ import annotations

import operator
from typing import Any

import numpy as np
import torch

from .formats import KINDS_OF_WAV, check_backend
from .opening import opened
from .part import UNKNOWN_LENGTH, Part

# What normalize=False gives for each kind of WAV, if not int16. 24-bit samples fill the high bits of 32.
_OWN_TYPES = {"PCM_24": "int32", "PCM_32": "int32", "FLOAT": "float32", "DOUBLE": "float64"}
# What it gave on SoX, in any format but FLAC, if not float32.
_SOX_TYPES = {"PCM_U8": "int16", "PCM_16": "int16", "PCM_24": "int32", "PCM_32": "int32"}


def _read(parts: list[Part], start: int, count: int, dtype: str) -> Any:
    if start < 0:
        start = max(sum(part.length for part in parts) + start, 0)
    stop = UNKNOWN_LENGTH if count < 0 else start + count
    pieces = []
    for part in parts:
        pieces.append(part.read(start, stop, dtype))
        if part is not parts[-1]:
            start, stop = max(start - part.length, 0), stop - part.length
    return pieces[0] if len(pieces) == 1 else np.concatenate(pieces)


def _dtype(file: Any, like_sox: bool) -> str:
    if like_sox:
        return "float32" if file.format == "FLAC" else _SOX_TYPES.get(file.subtype, "float32")
    return _OWN_TYPES.get(file.subtype, "int16") if file.format in KINDS_OF_WAV else "float32"


def load(
    uri: Any,
    frame_offset: int = 0,
    num_frames: int = -1,
    normalize: bool = True,
    channels_first: bool = True,
    format: str | None = None,
    buffer_size: int = 4096,
    backend: str | None = None,
    *,
    like_sox: bool = False,
) -> tuple[Any, int]:
    """A negative `frame_offset` counts from the end. The file's content decides its format, whatever `format` says."""
    check_backend(backend)
    start, count = operator.index(frame_offset), operator.index(num_frames)
    with opened(uri, UNKNOWN_LENGTH if min(start, count) < 0 else start + count, like_sox=like_sox) as parts:
        file = parts[0].file
        dtype = "float32" if normalize else _dtype(file, like_sox)
        samples = torch.from_numpy(_read(parts, start, count, dtype))
        if dtype == "int16" and file.subtype == "PCM_U8":
            samples = ((samples >> 8) + 128).to(torch.uint8)
        return samples.t().contiguous() if channels_first else samples, int(file.samplerate)
