"""Compares uncompressed audio with the size in its header. Where they differ, libsndfile picks one in silence."""

from __future__ import annotations

import io
import re
from typing import IO, Any

from .errors import Damaged
from .tags import padding_size, tag_size

# How libsndfile's log of a header reports a size that it has corrected.
_CORRECTED = re.compile(r"(?m)^ *(?:SSND|Data Size|data|riff) *: (\d+) \(should be (\d+)\)")
_CAF_HEADER_SIZE = 4096
# Writers get the sizes of these wrong, which harms no sample.
_KNOWN_CHUNKS = (b"LIST", b"id3 ", b"ID3 ", b"JUNK", b"PAD ", b"cue ", b"smpl", b"bext", b"iXML", b"_PMX")


def chunk_size(head: bytes, room: int) -> int:
    """The size of the chunk that these eight bytes start, if it fits in `room` bytes. Otherwise 0."""
    size = 8 + int.from_bytes(head[4:], "little")
    if head[:4] in _KNOWN_CHUNKS:
        return min(size, room)
    is_chunk = all(32 <= byte < 127 for byte in head[:4]) and head[:4] not in (b"RIFF", b"RF64", b"data")
    return size if is_chunk and size <= room else 0


def check_size(stated: int, found: int) -> None:
    """A program that writes to a pipe can't know the size, and states about 2 or 4 GiB, or more."""
    is_placeholder = any(abs(stated - limit) <= 1 << 25 for limit in (1 << 31, 1 << 32)) or stated >= 1 << 62
    if stated > found and not is_placeholder:
        raise Damaged("its end is missing")


def _unexplained(data: bytes, at: int) -> int:
    while at < len(data) and (
        size := chunk_size(data[at : at + 8], len(data) - at) or tag_size(data, at) or padding_size(data, at)
    ):
        at += size
    return len(data) - at


def check_rest(stream: IO[bytes], end: int) -> None:
    """Only chunks, tags and padding may follow the samples, which end here."""
    stream.seek(min(end, stream.seek(0, io.SEEK_END)))
    rest = stream.read()
    if (extra := min(_unexplained(rest, 0), _unexplained(rest, end % 2))) > 1:
        raise Damaged(f"{extra} bytes that may be audio follow the end that its header gives")


def _sphere_end(file: Any, head: bytes) -> int:
    count, width = (re.search(name + rb" -\w+ (\d+)", head) for name in (b"sample_count", b"sample_n_bytes"))
    if not count or not width or int(count[1]) in (0, file.frames * file.channels):  # some count every channel's
        return 0
    check_size(int(count[1]), file.frames)
    return int(head[8:15]) + int(count[1]) * int(width[1]) * int(file.channels)


def without_rest(file: Any, stream: IO[bytes]) -> bytes | None:
    """For the formats other than WAV: the file as far as its header says, or None if that is all of it."""
    if sizes := _CORRECTED.search(file.extra_info):
        check_size(int(sizes[1]), int(sizes[2]))
    size = stream.seek(0, io.SEEK_END)
    stream.seek(0)
    head, end = stream.read(1024), 0
    if file.format == "NIST":
        end = _sphere_end(file, head)
    elif file.format == "W64":
        if head[:16] in head[16:]:
            raise Damaged("it has a second header among its samples, as when it was written to a pipe")
        end = int.from_bytes(head[16:24], "little")
    elif file.format == "CAF" and not file.frames and size > _CAF_HEADER_SIZE:
        raise Damaged("its header gives no length")
    elif file.format == "AIFF" and (form := int.from_bytes(head[4:8], "big")):
        end = 8 + form
    elif head.startswith(b".snd"):
        end = int.from_bytes(head[4:8], "big") + int.from_bytes(head[8:12], "big")
    if not 0 < end < size:
        return None
    check_rest(stream, end)
    stream.seek(0)
    return stream.read(end)
