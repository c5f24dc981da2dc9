"""Finds the samples of a WAV file whose header was never finished, as when it was written to a pipe."""

from __future__ import annotations

import io
from typing import IO

from compatshim.kit.warning import warn

_MOST_PADDING = 4096


def _is_metadata(head: bytes, room: int) -> bool:
    """Whether these eight bytes start a tag, or a chunk that fits in `room` bytes."""
    is_chunk = all(32 <= byte < 127 for byte in head[:4]) and int.from_bytes(head[4:], "little") <= room - 8
    return head.startswith((b"ID3", b"TAG", b"APETAGEX")) or (is_chunk and head[:4] != b"RIFF")


def data_chunk(stream: IO[bytes]) -> tuple[int, int] | None:
    """Where the samples start, and their size in bytes by the header."""
    stream.seek(0)
    if stream.read(12)[:4] not in (b"RIFF", b"RF64"):
        return None
    while len(head := stream.read(8)) == 8:
        size = int.from_bytes(head[4:], "little")
        if head[:4] == b"data":
            return stream.tell(), size
        stream.seek(size + size % 2, io.SEEK_CUR)
    return None


def finished(stream: IO[bytes], name: str, frames: int) -> bytes | None:
    """The file with its sizes filled in, or None if they are there. `frames` is what libsndfile found."""
    chunk = data_chunk(stream)
    if chunk is None:
        return None
    start, size = chunk
    end, after = stream.seek(0, io.SEEK_END), start + (size if frames else 0)
    stream.seek(min(after, end))
    head = stream.read(9)
    if end <= after or _is_metadata(head[:8], end - after) or (size % 2 and _is_metadata(head[1:], end - after)):
        return None
    if frames:
        if end - after > _MOST_PADDING:  # more audio or not, there is no telling
            warn(f"{name} has {end - after} bytes after the end that its header gives. They are not read as audio.")
        return None
    stream.seek(0)
    data = bytearray(stream.read())
    if data[12:16] == b"ds64":  # RF64 keeps its sizes in this chunk
        data[20:36] = (end - 8).to_bytes(8, "little") + (end - start).to_bytes(8, "little")
    elif end >= 1 << 32:
        raise RuntimeError("its header gives no length, and it is over the 4 GiB that a WAV header can give")
    else:
        data[4:8], data[start - 4 : start] = (end - 8).to_bytes(4, "little"), (end - start).to_bytes(4, "little")
    return bytes(data)
