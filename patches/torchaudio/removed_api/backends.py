"""The modules of `torchaudio.backend`. Their functions keep the arguments of torchaudio 2.0, in that order."""

from __future__ import annotations

from typing import Any, NoReturn

from .._audio import reading, writing
from . import names


def info(filepath: Any, format: str | None = None) -> Any:
    return names.info(filepath, format)


def load(
    filepath: Any,
    frame_offset: int = 0,
    num_frames: int = -1,
    normalize: bool = True,
    channels_first: bool = True,
    format: str | None = None,
) -> Any:
    return reading.load(filepath, frame_offset, num_frames, normalize, channels_first, format)


def save(
    filepath: Any,
    src: Any,
    sample_rate: int,
    channels_first: bool = True,
    compression: float | None = None,
    format: str | None = None,
    encoding: str | None = None,
    bits_per_sample: int | None = None,
) -> None:
    writing.save(filepath, src, sample_rate, channels_first, format, encoding, bits_per_sample, compression=compression)


def refuse(*args: Any, **kwargs: Any) -> NoReturn:
    raise RuntimeError("torchaudio.backend.no_backend reads and writes nothing. Use torchaudio.load, save or info.")


_ON_SOUNDFILE = {"info": info, "load": load, "save": save}
MODULES: dict[str, dict[str, Any]] = {
    "common": {},
    "no_backend": dict.fromkeys(_ON_SOUNDFILE, refuse),
    "soundfile_backend": _ON_SOUNDFILE,
    "sox_io_backend": _ON_SOUNDFILE,
}
