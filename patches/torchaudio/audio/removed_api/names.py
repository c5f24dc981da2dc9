"""The removed names, with the meaning that they had in torchaudio 2.8 on its soundfile backend."""

from __future__ import annotations

import io
import sys
from collections.abc import Callable
from typing import Any

from compatshim import Bug

from .._audio.errors import InfoError, failing_with
from .._audio.formats import check_backend
from .._audio.opening import is_seekable, opened

ID = "torchaudio.removed_api"
BUG = Bug(__name__)

_UNCOMPRESSED = {"FLOAT": ("PCM_F", 32), "DOUBLE": ("PCM_F", 64), "ULAW": ("ULAW", 8), "ALAW": ("ALAW", 8)}
_BY_SOX = {"OPUS": ("OPUS", 0), "IMA_ADPCM": ("UNKNOWN", 4), "MS_ADPCM": ("UNKNOWN", 4), "MPEG_LAYER_III": ("MP3", 0)}


class AudioMetaData:
    """What `info` returns. `bits_per_sample` is 0 for a lossy format."""

    # The defaults serve scripts that define a class with fewer fields when they find none here.
    def __init__(
        self,
        sample_rate: int = 0,
        num_frames: int = 0,
        num_channels: int = 0,
        bits_per_sample: int = 0,
        encoding: str = "UNKNOWN",
    ):
        BUG.strikes()  # also for each `info`, which builds one of these
        self.sample_rate, self.num_frames, self.num_channels = sample_rate, num_frames, num_channels
        self.bits_per_sample, self.encoding = bits_per_sample, encoding

    def __repr__(self) -> str:
        return f"AudioMetaData({', '.join(f'{name}={value}' for name, value in vars(self).items())})"


def _sample_type(subtype: str) -> tuple[str, int]:
    kind, _, size = subtype.partition("_")
    if kind == "PCM":
        return "PCM_U" if size == "U8" else "PCM_S", int(size.lstrip("SU"))
    return _UNCOMPRESSED.get(subtype, ("VORBIS" if subtype == "VORBIS" else "UNKNOWN", 0))


def _by_soundfile(uri: Any, like_sox: bool) -> AudioMetaData:
    with opened(uri, None, like_sox=like_sox) as parts:
        file, length = parts[0].file, sum(part.length for part in parts)
        encoding, bits = _sample_type(file.subtype)
        if like_sox:
            encoding, bits = _BY_SOX.get(file.subtype, (encoding, bits))
        return AudioMetaData(
            file.samplerate, length, file.channels, bits, "FLAC" if file.format == "FLAC" else encoding
        )


def _by_torchcodec(uri: Any) -> AudioMetaData | None:
    try:
        samples, rate = sys.modules["torchaudio"].load_with_torchcodec(uri)
    except Exception:  # torchcodec is absent, or can't read it either
        return None
    return AudioMetaData(rate, samples.shape[1], samples.shape[0])


def _describe(uri: Any, backend: str | None, like_sox: bool) -> AudioMetaData:
    check_backend(backend)
    if hasattr(uri, "read") and not is_seekable(uri):
        uri = io.BytesIO(uri.read())
    position = uri.tell() if hasattr(uri, "read") else None

    def attempt(reader: Any) -> Any:
        try:
            return reader(uri)
        finally:
            if position is not None:
                uri.seek(position)

    try:
        found: AudioMetaData = attempt(lambda uri: _by_soundfile(uri, like_sox))
    except RuntimeError:
        found = attempt(_by_torchcodec)  # so that whatever `load` reads can be described
        if found is None:
            raise
    return found


describe: Callable[..., AudioMetaData] = failing_with(InfoError, ID, _describe)


def info(
    uri: Any = None,
    format: str | None = None,
    buffer_size: int = 4096,
    backend: str | None = None,
    *,
    filepath: Any = None,
) -> AudioMetaData:
    """Describe an audio file. A file object that can seek is left where it was."""
    return describe(filepath if uri is None else uri, backend, like_sox=False)


def list_audio_backends() -> list[str]:
    BUG.strikes()
    return ["soundfile"]


def get_audio_backend() -> None:
    """None: since torchaudio 2.1, each call chooses its own backend."""
    BUG.strikes()


def set_audio_backend(backend: str | None) -> None:
    """Does nothing: since torchaudio 2.1, each call chooses its own backend."""
    BUG.strikes()
