"""torchaudio.load, on soundfile."""

from __future__ import annotations

import operator
from typing import Any

import torch

from .._soundfile import container_of, opened

# What normalize=False gives for each kind of WAV. 24-bit samples fill the high bits of 32.
_OWN_TYPES = {"PCM_24": "int32", "PCM_32": "int32", "FLOAT": "float32", "DOUBLE": "float64"}
# An MP3 frame draws on earlier ones, so the samples just after a seek are wrong. Decoding starts this much sooner.
_MP3_LEAD = 64 * 1152


def load(
    uri: Any,
    frame_offset: int = 0,
    num_frames: int = -1,
    normalize: bool = True,
    channels_first: bool = True,
    format: str | None = None,
    buffer_size: int = 4096,
    backend: str | None = None,
) -> tuple[Any, int]:
    start, count = operator.index(frame_offset), operator.index(num_frames)
    if start < 0 or count < -1:
        raise ValueError(f"frame_offset must be at least 0 and num_frames at least -1, not {start} and {count}.")
    with opened(uri, format, backend) as file:
        as_stored = not normalize and container_of(file) == "WAV"
        dtype = _OWN_TYPES.get(file.subtype, "int16") if as_stored else "float32"
        left = max(file.frames - start, 0)
        count = left if count < 0 else min(count, left)
        lead = min(start, _MP3_LEAD if file.format == "MP3" else 0) if file.seekable() else start
        if count and file.seekable():
            file.seek(start - lead)
        samples = torch.from_numpy(file.read(count and lead + count, dtype, always_2d=True)[lead:])
        if as_stored and file.subtype == "PCM_U8":
            samples = ((samples >> 8) + 128).to(torch.uint8)
        return samples.t() if channels_first else samples, int(file.samplerate)
