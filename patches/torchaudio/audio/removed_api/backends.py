"""The modules of `torchaudio.backend`. Their functions keep the arguments of torchaudio 2.0, in that order."""

from __future__ import annotations

import os
from typing import Any, NoReturn

from .._audio import reading, writing
from .._audio.errors import LoadOrSaveError, failing_with
from . import names


def _is_flac(filepath: Any, format: str | None) -> bool:
    extension = "" if hasattr(filepath, "write") else os.path.splitext(os.fsdecode(filepath))[1][1:]
    return (format or extension).lower() == "flac"


def _functions(like_sox: bool) -> dict[str, Any]:
    """Both backends use soundfile. With `like_sox`, rates, types and depths are those that SoX gave."""

    def info(filepath: Any, format: str | None = None) -> Any:
        return names.describe(filepath, None, like_sox)

    def load(
        filepath: Any,
        frame_offset: int = 0,
        num_frames: int = -1,
        normalize: bool = True,
        channels_first: bool = True,
        format: str | None = None,
    ) -> Any:
        names.BUG.strikes()
        return reading.load(filepath, frame_offset, num_frames, normalize, channels_first, format, like_sox=like_sox)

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
        names.BUG.strikes()
        bits = 24 if like_sox and bits_per_sample is None and _is_flac(filepath, format) else bits_per_sample
        writing.save(filepath, src, sample_rate, channels_first, format, encoding, bits, compression=compression)

    return {
        "info": info,
        "load": failing_with(LoadOrSaveError, names.ID, load),
        "save": failing_with(LoadOrSaveError, names.ID, save),
    }


def refuse(*args: Any, **kwargs: Any) -> NoReturn:
    raise RuntimeError("torchaudio.backend.no_backend reads and writes nothing. Use torchaudio.load, save or info.")


MODULES: dict[str, dict[str, Any]] = {
    "common": {},
    "no_backend": dict.fromkeys(("info", "load", "save"), refuse),
    "soundfile_backend": _functions(like_sox=False),
    "sox_io_backend": _functions(like_sox=True),
}
