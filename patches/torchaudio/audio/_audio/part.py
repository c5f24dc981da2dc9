"""One recording, open in libsndfile. Most files hold exactly one."""

from __future__ import annotations

import functools
import io
from collections.abc import Iterator
from typing import Any

import numpy as np
import soundfile

from .errors import Damaged

UNKNOWN_LENGTH = 2**63 - 1
_BLOCK = 1 << 16
# An MP3 frame draws on earlier ones, so the samples just after a seek are wrong. Decoding starts this much sooner.
_MP3_LEAD = 64 * 1152
# The same holds for Opus, whose decoder takes this many seconds to forget where it started.
_OPUS_LEAD = 2
# A seek into the last page of a Vorbis file lands in the wrong place. A page holds this many frames at most.
_LONGEST_VORBIS_PAGE = 255 * 4096
# Except for FLAC and MP3, an intact file may end within one codec block of where its header says.
_LONGEST_BLOCK = 8192


class _Sequential(soundfile.SoundFile):  # type: ignore[misc]
    """soundfile seeks after each read of a seekable file. That fails at the end of a FLAC of unknown length."""

    def seekable(self) -> bool:
        return False

    def can_seek(self) -> bool:
        return bool(super().seekable())


class Cursor:
    """Its own position in a stream. It also hides the stream's name, from which soundfile would guess a format."""

    def __init__(self, stream: Any) -> None:
        self._stream, self._at = stream, 0
        self.sought = 0  # it has read straight on from here

    def tell(self) -> int:
        return self._at

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        if whence == io.SEEK_END:
            self._stream.seek(0, io.SEEK_END)
            offset += self._stream.tell()
        elif whence == io.SEEK_CUR:
            offset += self._at
        if 0 <= offset < 2**62:  # an unfinished header can ask for any position, and a real file would stay put
            self.sought = self.sought if offset == self._at else offset
            self._at = offset
        return self._at

    def read(self, size: int = -1) -> Any:
        if self._stream.tell() != self._at:
            self._stream.seek(self._at)
        data = self._stream.read(size)
        self._at += len(data)
        return data


class Part:
    """`source` is a path or a stream. `length` overrides the header's, and may be UNKNOWN_LENGTH."""

    def __init__(self, source: Any, length: int | None = None) -> None:
        self._source = source
        self.cursor = Cursor(source)
        self.file = _Sequential(source if isinstance(source, str) else self.cursor)
        self.stated_length: int = self.file.frames if length is None else length

    def _open(self) -> _Sequential:
        return _Sequential(self._source if isinstance(self._source, str) else Cursor(self._source))

    @functools.cached_property
    def length(self) -> int:
        if self.stated_length != UNKNOWN_LENGTH:
            return self.stated_length
        with self._open() as file:
            return sum(map(len, _blocks(file, UNKNOWN_LENGTH, "float32")))

    def _seek(self, frame: int) -> None:
        self.file.seek(frame)

    def read(self, start: int, stop: int, dtype: str) -> Any:
        """The frames from `start` to `stop`, or to the end if that comes first. Call it once."""
        file, stop = self.file, min(stop, self.stated_length)
        if start >= stop:
            return np.empty((0, file.channels), dtype)
        first = 0
        if file.can_seek() and self.stated_length != UNKNOWN_LENGTH:
            first = max(_safe_start(file, start), 0)
            self._seek(first)
        for _ in _blocks(file, start - first, dtype):
            pass
        if self.stated_length == UNKNOWN_LENGTH:
            return np.concatenate([np.empty((0, file.channels), dtype), *_blocks(file, stop - start, dtype)])
        samples = file.read(stop - start, dtype, always_2d=True)
        if stop - start - len(samples) > (0 if file.format in ("FLAC", "MP3") else _LONGEST_BLOCK):
            raise Damaged(f"only {len(samples)} of {stop - start} frames could be decoded")
        return samples


def _safe_start(file: _Sequential, start: int) -> int:
    if file.subtype == "VORBIS":
        return min(start, int(file.frames) - _LONGEST_VORBIS_PAGE)
    if file.subtype == "OPUS":
        return start - _OPUS_LEAD * int(file.samplerate)
    return start - _MP3_LEAD if file.subtype.startswith("MPEG") else start


def _blocks(file: _Sequential, count: int, dtype: str) -> Iterator[Any]:
    """The next `count` frames, or as many as are left."""
    while count > 0 and len(block := file.read(min(count, _BLOCK), dtype, always_2d=True)):
        count -= len(block)
        yield block
