"""Checks the pages of an Ogg file. libsndfile skips a broken one, so all that follows it comes too early."""

from __future__ import annotations

import re
import zlib
from collections.abc import Iterator
from typing import IO, Any

from .errors import Damaged
from .part import Part

MAGIC = b"OggS\0"
_FIRST, _LAST = 2, 4  # a page's flags
_LONGEST_PAGE = 27 + 255 + 255 * 255
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
_OPUS_START = re.compile(rb"OggS\x00\x02.{20}\x01.OpusHead", re.DOTALL)


def _checksum(page: bytes) -> bytes:
    """Ogg's is zlib's with the bits in the other order, and without its two inversions."""
    value = zlib.crc32((page[:22] + bytes(4) + page[26:]).translate(_MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return value.to_bytes(4, "big").translate(_MIRRORED)


def _pages(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Every intact page, and where it starts."""
    at = 0
    while 0 <= (at := data.find(MAGIC, at)) < len(data) - 26:
        body = at + 27 + data[at + 26]
        page = data[at : body + sum(data[at + 27 : body])]
        if _checksum(page) == page[22:26]:
            yield at, page
            at += len(page)
        else:
            at += 1


def check(data: bytes, *, has_start: bool = True, has_end: bool = True) -> None:
    """Raises if a page is broken or missing. Tags and padding lose nothing, so they pass."""
    expected: dict[bytes, int] = {}  # for each stream that has not ended, the number of its next page
    end = 0
    for at, page in _pages(data):
        stream, number = page[14:18], int.from_bytes(page[18:22], "little")
        is_new = stream not in expected and (page[5] & _FIRST or (not has_start and at < _LONGEST_PAGE))
        if not is_new and expected.get(stream) != number:
            raise Damaged("an Ogg page is broken or missing")
        expected[stream], end = number + 1, at + len(page)
        if page[5] & _LAST:
            del expected[stream]
    if has_end and expected:
        raise Damaged("its end is missing")
    if (expected or not end) and len(data) - end >= _LONGEST_PAGE:
        raise Damaged("an Ogg page is broken or missing")


class Excerpt(Part):
    """An Ogg recording in a stream, of which only the pages that are read are checked."""

    def _seek(self, frame: int) -> None:
        self._check(0, self.cursor.tell())  # libsndfile counts frames from the first page of audio that it has found
        super()._seek(frame)
        self._first_byte = self.cursor.sought

    def read(self, start: int, stop: int, dtype: str) -> Any:
        self._first_byte = 0
        samples = super().read(start, stop, dtype)
        self._check(max(self._first_byte - 2 * _LONGEST_PAGE, 0), self.cursor.tell() + _LONGEST_PAGE)
        return samples

    def _check(self, start: int, stop: int) -> None:
        stream: IO[bytes] = self._source
        stream.seek(start)
        check(stream.read(max(stop - start, 0)), has_start=start == 0, has_end=False)


def starts_opus(head: bytes) -> bool:
    return bool(_OPUS_START.match(head))


def opus_at_48_khz(data: bytes) -> bytes:
    """Opus can be decoded at several rates. libsndfile takes the one that the header says it was encoded from."""
    changed = bytearray(data)
    for match in _OPUS_START.finditer(data):
        at = match.start()
        page = data[at : at + 28 + data[at + 27]]
        if _checksum(page) == page[22:26]:
            page = page[:40] + (48000).to_bytes(4, "little") + page[44:]
            changed[at : at + len(page)] = page[:22] + _checksum(page) + page[26:]
    return bytes(changed)
