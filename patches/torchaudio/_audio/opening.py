"""Opens audio with soundfile, for the patches that stand in for torchaudio's removed backends."""

from __future__ import annotations

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import soundfile

_CONTAINERS = {"VORBIS": "OGG", "OPUS": "OGG", "OGA": "OGG", "SPH": "NIST", "NIS": "NIST", "AIF": "AIFF"}
_KINDS_OF_WAV = ("WAV", "WAVEX", "RF64")


def container_named(name: str) -> str:
    """libsndfile's name for a format or a file extension."""
    return _CONTAINERS.get(name.upper(), name.upper())


def container_of(file: Any) -> str:
    return "WAV" if file.format in _KINDS_OF_WAV else str(file.format)


def check_backend(backend: str | None) -> None:
    if backend not in (None, "soundfile"):
        raise ValueError(f'backend={backend!r} is not available: this torchaudio has only "soundfile".')


@contextmanager
def opened(uri: Any, format: str | None, backend: str | None) -> Iterator[Any]:
    """A path, or a file object from its present position."""
    check_backend(backend)
    if hasattr(uri, "read"):
        name, source = "the file object", uri if is_seekable(uri) and uri.tell() == 0 else io.BytesIO(uri.read())
    else:
        name = source = os.fsdecode(uri)
    try:
        file = soundfile.SoundFile(source if isinstance(source, str) else _Nameless(source))
    except RuntimeError as error:
        missing = isinstance(source, str) and not os.path.exists(source)
        raise RuntimeError(f"Can't read {name}: {'no such file' if missing else error}") from error
    with file:
        if format is not None and container_named(format) not in (container_of(file), file.format):
            raise ValueError(f"format={format!r} was asked for, but {name} is {container_of(file)}.")
        yield file


def is_seekable(stream: Any) -> bool:
    return (
        bool(stream.seekable()) if hasattr(stream, "seekable") else hasattr(stream, "seek") and hasattr(stream, "tell")
    )


class _Nameless:
    """Hides a stream's name and mode, from which soundfile would guess what to do with it."""

    def __init__(self, stream: Any) -> None:
        self.read, self.seek, self.tell = stream.read, stream.seek, stream.tell
