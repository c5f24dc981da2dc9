"""Opens a path or a file object as the recordings in it, each in a form that libsndfile reads whole."""

from __future__ import annotations

import io
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import IO, Any

from . import joined, mpeg, ogg, sizes, wav
from .errors import Damaged, Refused
from .formats import KINDS_OF_WAV
from .part import UNKNOWN_LENGTH, Cursor, Part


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


def _repaired(file: Any, stream: IO[bytes], stop: int | None) -> list[tuple[bytes, int | None]]:
    """The recordings to read in place of `file`, and lengths to use for their headers'. Empty if none is needed."""
    if file.subtype.startswith("MPEG"):
        # A tag can miscount the frames, so the length is only known once they have all been counted.
        if file.format == "MP3" and mpeg.is_ordinary(stream, UNKNOWN_LENGTH if stop is None else stop):
            return []
        start, size = wav.data_chunk(stream) or (0, -1)
        return mpeg.recordings(_from(stream, start)[: size if size > 0 else None])
    if stop is not None and 0 < stop <= file.frames < UNKNOWN_LENGTH:
        return []  # what is wrong further on, or joined to it, doesn't matter
    if file.format in ("OGG", "FLAC"):
        data = _from(stream)
        found = joined.recordings(data, file.format)
        if file.format == "OGG":
            for recording in found or [data]:
                ogg.check(recording)
        return [(recording, None) for recording in found]
    if file.format in KINDS_OF_WAV:
        mended = None if file.frames else wav.finished(stream)
        if mended is None:
            wav.check_end(stream)
    else:
        mended = sizes.without_rest(file, stream)
    return [(mended, None)] if mended else []


@contextmanager
def opened(uri: Any, stop: int | None, *, like_sox: bool = False) -> Iterator[list[Part]]:
    """A file object is read from its present position.

    No frame from `stop` on will be read, so the rest of the file may go unchecked. With None, only the length is used.
    """
    name = "the file object" if hasattr(uri, "read") else os.fsdecode(uri)
    try:
        with ExitStack() as stack:
            source = _source(uri)
            stream: Any = stack.enter_context(open(source, "rb")) if isinstance(source, str) else Cursor(source)
            head = stream.read(36)
            if like_sox and ogg.starts_opus(head):
                stream = io.BytesIO(ogg.opus_at_48_khz(_from(stream)))
            is_excerpt = stop is not None and stop < UNKNOWN_LENGTH
            plain = (ogg.Excerpt if is_excerpt else Part)(stream) if head.startswith(ogg.MAGIC) else Part(source)
            stack.enter_context(plain.file)
            parts = []
            for data, length in _repaired(plain.file, stream, stop):
                parts.append(Part(io.BytesIO(data), length))
                stack.enter_context(parts[-1].file)
            if len({(part.file.samplerate, part.file.channels) for part in parts}) > 1:
                raise RuntimeError("it joins recordings that differ in sample rate or in channels")
            yield parts or [plain]
    except Damaged as error:
        raise Refused(
            f"Can't read {name}: it is damaged: {error}. Use an intact copy. To accept the loss, read it with "
            "soundfile.read, or write it anew with ffmpeg or sox."
        ) from error
    except (RuntimeError, IsADirectoryError, PermissionError) as error:
        raise RuntimeError(f"Can't read {name}: {getattr(error, 'error_string', error)}") from error
