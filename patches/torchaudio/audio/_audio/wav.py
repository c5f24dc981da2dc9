"""Finds the samples of a WAV file whose header was never finished, as when it was written to a pipe.

Any other header that does not fit the samples is an error.
"""

from __future__ import annotations

import io
from typing import IO

from .sizes import check_rest, check_size, chunk_size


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


def _stated_size(stream: IO[bytes], size: int) -> int:
    stream.seek(12)
    head = stream.read(24)
    return int.from_bytes(head[16:], "little") if head[:4] == b"ds64" else size


def check_end(stream: IO[bytes]) -> None:
    """Raises if there are fewer samples than the header says, or more."""
    chunk = data_chunk(stream)
    if chunk is None:
        return
    start, size, end = chunk[0], _stated_size(stream, chunk[1]), stream.seek(0, io.SEEK_END)
    if size not in (end, end - 8):  # some writers give the size of the file
        check_size(size, end - start)
    check_rest(stream, start + size)


def finished(stream: IO[bytes]) -> bytes | None:
    """For a file in which libsndfile found no frames: the file with its sizes filled in, or None if it is empty."""
    chunk = data_chunk(stream)
    if chunk is None:
        return None
    start, end = chunk[0], stream.seek(0, io.SEEK_END)
    stream.seek(start)
    head = stream.read(8)
    if end <= start or chunk_size(head, end - start) or head.startswith((b"ID3", b"TAG", b"APETAGEX")):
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
