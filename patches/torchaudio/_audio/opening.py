"""Opens a path or a file object as the recordings in it, each in a form that libsndfile reads whole."""

from __future__ import annotations

import io
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import IO, Any

from . import joined, mpeg, wav
from .formats import KINDS_OF_WAV
from .part import Cursor, Part


def is_seekable(stream: Any) -> bool:
    return (
        bool(stream.seekable()) if hasattr(stream, "seekable") else hasattr(stream, "seek") and hasattr(stream, "tell")
    )


def _source(uri: Any) -> Any:
    """The path of a regular file, or a stream that can seek and has the audio at position 0."""
    if hasattr(uri, "read"):
        return uri if is_seekable(uri) and uri.tell() == 0 else io.BytesIO(uri.read())
    path = os.fsdecode(uri)
    if os.path.isfile(path):
        return path
    if not os.path.exists(path):
        raise RuntimeError("no such file")
    with open(path, "rb") as pipe:
        return io.BytesIO(pipe.read())


def _from(stream: IO[bytes], start: int = 0) -> bytes:
    stream.seek(start)
    return stream.read()


def _repaired(file: Any, stream: IO[bytes], name: str, may_be_joined: bool) -> list[tuple[bytes, int | None]]:
    """The recordings to read in place of `file`, and lengths to use for their headers'. Empty if none is needed."""
    if file.subtype.startswith("MPEG"):
        if file.format == "MP3" and mpeg.tag_covers_file(stream):
            return []
        start, size = wav.data_chunk(stream) or (0, -1)
        return mpeg.recordings(_from(stream, start)[: size if size > 0 else None])
    if file.format in KINDS_OF_WAV:
        finished = wav.finished(stream, name, file.frames)
        return [(finished, None)] if finished else []
    if file.format in ("OGG", "FLAC") and may_be_joined:
        return [(data, None) for data in joined.recordings(_from(stream), file.format)]
    return []


@contextmanager
def opened(uri: Any, look_further: Callable[[Any], bool]) -> Iterator[list[Part]]:
    """A file object is read from its present position.

    Finding further recordings in Ogg or FLAC means reading every byte, so `look_further(file)` can spare that.
    """
    name = "the file object" if hasattr(uri, "read") else os.fsdecode(uri)
    try:
        with ExitStack() as stack:
            source = _source(uri)
            plain = Part(source)
            stack.enter_context(plain.file)
            stream: Any = stack.enter_context(open(source, "rb")) if isinstance(source, str) else Cursor(source)
            parts = []
            for data, length in _repaired(plain.file, stream, name, look_further(plain.file)):
                parts.append(Part(io.BytesIO(data), length))
                stack.enter_context(parts[-1].file)
            if len({(part.file.samplerate, part.file.channels) for part in parts}) > 1:
                raise RuntimeError("it joins recordings that differ in sample rate or in channels")
            yield parts or [plain]
    except (RuntimeError, IsADirectoryError) as error:
        raise RuntimeError(f"Can't read {name}: {getattr(error, 'error_string', error)}") from error
