"""The removed names, with the meaning that they had in torchaudio 2.8 on its soundfile backend."""

from __future__ import annotations

from typing import Any

from .._soundfile import is_seekable, opened

_UNCOMPRESSED = {"FLOAT": ("PCM_F", 32), "DOUBLE": ("PCM_F", 64), "ULAW": ("ULAW", 8), "ALAW": ("ALAW", 8)}


class AudioMetaData:
    """What `info` returns. `bits_per_sample` is 0 for a lossy format."""

    def __init__(self, sample_rate: int, num_frames: int, num_channels: int, bits_per_sample: int, encoding: str):
        self.sample_rate, self.num_frames, self.num_channels = sample_rate, num_frames, num_channels
        self.bits_per_sample, self.encoding = bits_per_sample, encoding

    def __repr__(self) -> str:
        return f"AudioMetaData({', '.join(f'{name}={value}' for name, value in vars(self).items())})"


def _sample_type(subtype: str) -> tuple[str, int]:
    kind, _, size = subtype.partition("_")
    if kind == "PCM":
        return "PCM_U" if size == "U8" else "PCM_S", int(size.lstrip("SU"))
    return _UNCOMPRESSED.get(subtype, ("VORBIS" if subtype == "VORBIS" else "UNKNOWN", 0))


def info(uri: Any, format: str | None = None, buffer_size: int = 4096, backend: str | None = None) -> AudioMetaData:
    """Describe an audio file. A file object that can seek is left where it was."""
    position = uri.tell() if hasattr(uri, "read") and is_seekable(uri) else None
    with opened(uri, format, backend) as file:
        encoding, bits = _sample_type(file.subtype)
        found = AudioMetaData(
            file.samplerate, file.frames, file.channels, bits, "FLAC" if file.format == "FLAC" else encoding
        )
    if position is not None:
        uri.seek(position)
    return found


def list_audio_backends() -> list[str]:
    return ["soundfile"]


def get_audio_backend() -> None:
    """None: since torchaudio 2.1, each call chooses its own backend."""


def set_audio_backend(backend: str | None) -> None:
    """Does nothing: since torchaudio 2.1, each call chooses its own backend."""
