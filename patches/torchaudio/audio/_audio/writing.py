"""torchaudio.save, on soundfile."""

from __future__ import annotations

import io
import os
from typing import Any

import soundfile
import torch

from .compression import settings
from .errors import Refused
from .formats import check_backend, container_named

# For each container, libsndfile's subtype by encoding and bits. The first entry that fits is taken.
_SIGNED = {("PCM_S", bits): f"PCM_{bits}" for bits in (32, 24, 16)}
_COMPANDED = {("ULAW", 8): "ULAW", ("ALAW", 8): "ALAW"}
_SUBTYPES: dict[str, dict[Any, str]] = {
    "WAV": {**_SIGNED, ("PCM_U", 8): "PCM_U8", ("PCM_F", 32): "FLOAT", ("PCM_F", 64): "DOUBLE", **_COMPANDED},
    "FLAC": {(None, 16): "PCM_16", (None, 24): "PCM_24", (None, 8): "PCM_S8"},
    "OGG": {("VORBIS", None): "VORBIS", ("OPUS", None): "OPUS"},
    "MP3": {(None, None): "MPEG_LAYER_III"},
    "NIST": {**_SIGNED, ("PCM_S", 8): "PCM_S8", **_COMPANDED},
}
_WAV_DEFAULTS = {torch.uint8: "PCM_U8", torch.int16: "PCM_16", torch.int32: "PCM_32", torch.float64: "DOUBLE"}
# The largest sample that each encoder keeps, if more than 1. Beyond it they wrap round, fall silent or crash.
_PEAKS = {"VORBIS": 256, "MPEG_LAYER_III": 32768}
_BLOCK = 1 << 16  # libsndfile's Vorbis encoder overflows the stack when given a long recording at once


def _subtype(name: str, encoding: str | None, bits: int | None, dtype: Any) -> str:
    container = container_named(name)
    if container not in _SUBTYPES:
        raise ValueError(f"Can't save the format {name!r} without torchcodec. Use wav, flac, ogg, opus, mp3 or sph.")
    if container == "WAV" and encoding is None and bits is None:
        return _WAV_DEFAULTS.get(dtype, "FLOAT")
    if container == "MP3":  # it has neither an encoding nor a depth to choose
        encoding = bits = None
    wanted = encoding.upper() if encoding else "OPUS" if name.lower() == "opus" else None
    for (kind, size), subtype in _SUBTYPES[container].items():
        if wanted in (None, kind) and bits in (None, size):
            return subtype
    raise ValueError(
        f"{container} can't be saved with encoding={encoding!r} and bits_per_sample={bits!r}. "
        f"It takes: {', '.join(map(str, _SUBTYPES[container]))}."
    )


def _frames(src: Any, channels_first: bool) -> Any:
    """A row for each frame, in a type that soundfile takes."""
    if not isinstance(src, torch.Tensor) or src.ndim not in (1, 2):
        raise ValueError(f"src must be a tensor of 1 or 2 dimensions, not {getattr(src, 'shape', type(src))}.")
    frames = src.detach().cpu()
    frames = frames[:, None] if src.ndim == 1 else frames.t() if channels_first else frames
    if src.dtype == torch.uint8:
        return (frames.to(torch.int16) - 128) << 8
    if src.dtype not in (torch.int16, torch.int32) and not src.is_floating_point():
        raise ValueError(f"src must hold floats, uint8, int16 or int32, not {src.dtype}.")
    return frames.float() if src.dtype in (torch.float16, torch.bfloat16) else frames


def _encodable(frames: Any, subtype: str) -> Any:
    """Keeps from the encoder the samples that it would turn into others, or crash on."""
    if not frames.is_floating_point():
        lowest = torch.iinfo(frames.dtype).min
        if subtype in ("ULAW", "ALAW"):
            return frames.clamp(min=lowest + 1)  # libsndfile gives the lowest int32 the wrong sign
        return frames if subtype.startswith("PCM") else frames.double() / -lowest  # it would not scale them
    if subtype in ("FLOAT", "DOUBLE"):
        return frames
    if not frames.isfinite().all():
        raise Refused(
            f"src holds NaN or infinity, which {subtype} can't store. Replace those with torch.nan_to_num, or save a "
            'WAV file with encoding="PCM_F".'
        )
    peak = _PEAKS.get(subtype, 1)
    return frames.clamp(-peak, peak)


def save(
    uri: Any,
    src: Any,
    sample_rate: int,
    channels_first: bool = True,
    format: str | None = None,
    encoding: str | None = None,
    bits_per_sample: int | None = None,
    buffer_size: int = 4096,
    backend: str | None = None,
    compression: Any = None,
) -> None:
    check_backend(backend)
    name = format or ("" if hasattr(uri, "write") else os.path.splitext(os.fsdecode(uri))[1][1:])
    if not name:
        raise ValueError("format is needed to save to a file object, or to a path without an extension.")
    if sample_rate <= 0 or sample_rate != int(sample_rate):
        raise ValueError(f"sample_rate must be a positive whole number, not {sample_rate}.")
    frames = _frames(src, channels_first)
    subtype, channels = _subtype(name, encoding, bits_per_sample, src.dtype), frames.shape[1]
    container, rate = container_named(name), int(sample_rate)
    frames, options = _encodable(frames, subtype), settings(compression, container, subtype, rate, channels)
    encoded = io.BytesIO()  # so that a refusal leaves an earlier file as it was
    try:
        with soundfile.SoundFile(encoded, "w", rate, channels, subtype, format=container, **options) as file:
            for block in frames.split(_BLOCK):
                file.write(block.contiguous().numpy())
    except RuntimeError as error:
        raise RuntimeError(f"Can't save {channels} channels at {sample_rate} Hz as {name}: {error}") from error
    if hasattr(uri, "write"):
        uri.write(encoded.getvalue())
    else:
        with open(uri, "wb") as target:
            target.write(encoded.getbuffer())
