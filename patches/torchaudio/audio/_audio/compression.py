"""Turns `save`'s `compression` into soundfile's settings, whose level runs from 0 to 1, the smallest file."""

from __future__ import annotations

import inspect
from numbers import Real
from typing import Any

import soundfile

from compatshim.kit.warning import warn

from .errors import Refused

# What each lossy format takes. For the others, no value can change a sample.
_TAKEN = {
    "VORBIS": "a quality from -1 to 10",
    "OPUS": "a bit rate from 6000 up",
    "MPEG_LAYER_III": "a bit rate, or a quality from -0.2 to -9.2",
}


def _mp3(value: float, sample_rate: int) -> dict[str, Any]:
    if -10 < value <= 0:  # a quality, from -0.2, the best, to -9.2
        return {"compression_level": int(-value) / 10, "bitrate_mode": "VARIABLE"}
    kilobits = value / 1000 if value >= 1000 else value  # torchcodec's unit is bits a second, and sox's kilobits
    least, most = (32, 320) if sample_rate >= 32000 else (8, 160) if sample_rate >= 16000 else (8, 64)
    level = min(max((most - kilobits) / (most - least), 0), 0.999)  # libsndfile refuses 1
    return {"compression_level": level, "bitrate_mode": "CONSTANT"} if value > 0 else {}


def _settings(value: float, container: str, subtype: str, sample_rate: int, channels: int) -> dict[str, Any]:
    if container == "FLAC" and 0 <= value <= 8:
        return {"compression_level": value / 8}
    if subtype == "VORBIS" and -1 <= value <= 10:
        return {"compression_level": 1 - max(value, 0) / 10}
    if subtype == "OPUS" and value >= 6000:  # libsndfile gives each channel from 6 to 256 kbit/s
        return {"compression_level": min(max(1 - (value / channels - 6000) / 250_000, 0), 1)}
    return _mp3(value, sample_rate) if container == "MP3" else {}


def settings(compression: Any, container: str, subtype: str, sample_rate: int, channels: int) -> dict[str, Any]:
    if compression is None:
        return {}
    is_number = isinstance(compression, Real)
    found = _settings(float(compression), container, subtype, sample_rate, channels) if is_number else {}
    if found and "compression_level" in inspect.signature(soundfile.SoundFile).parameters:
        return found
    why = "it needs soundfile 0.13 or later" if found else f"it has no meaning for {container} ({subtype}) on soundfile"
    if subtype in _TAKEN:
        way_out = "Upgrade soundfile" if found else f"Pass {_TAKEN[subtype]}"
        raise Refused(f"Can't save with compression={compression!r}: {why}. {way_out}, or leave it out.")
    warn(f"compression={compression!r} is ignored: {why}. The samples are the same.")
    return {}
