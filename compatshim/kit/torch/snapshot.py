"""Holds still the parts of a torch file that can run code, so that they can be checked and then loaded."""

from __future__ import annotations

import bisect
import hashlib
import io
import os
import re
import struct
import zipfile
from typing import Any

_LARGE_TENSOR_BYTES = 1 << 18


class Snapshot(io.RawIOBase):
    """A file from its present position on. All is read into memory at once, except the numbers of large tensors."""

    def __init__(self, file: Any) -> None:
        self._file, self._start, self._position = file, file.tell(), 0
        self.size = size_of(file)
        self._parts: list[bytes | None] = []  # None for a part that stays on disk
        self._ends: list[int] = []
        hashed, kept_from = hashlib.sha256(), 0
        for start, end in [*self._large_tensors(), (self.size, self.size)]:
            file.seek(self._start + kept_from)
            kept = file.read(start - kept_from)
            hashed.update(struct.pack("<3Q", len(kept), start, end))
            hashed.update(kept)
            self._parts += [kept, None]
            self._ends += [start, end]
            kept_from = end
        self.digest = hashed.digest()
        """Covers the pickle, the small tensors, and the place and recorded checksum of each large one."""
        file.seek(self._start)

    def _large_tensors(self) -> list[tuple[int, int]]:
        found = [(0, 0)]
        try:
            for entry in zipfile.ZipFile(self._file).infolist():
                if entry.compress_size >= _LARGE_TENSOR_BYTES and re.fullmatch(r"[^/]*/data/\d+", entry.filename):
                    self._file.seek(entry.header_offset + 26)  # the lengths of the name and the padding that follow
                    start = entry.header_offset + 30 + sum(struct.unpack("<2H", self._file.read(4))) - self._start
                    if found[-1][1] <= start <= self.size - entry.compress_size:
                        found.append((start, start + entry.compress_size))
        except (zipfile.BadZipFile, struct.error, ValueError, NotImplementedError):
            return []
        return found[1:]

    def readable(self) -> bool:
        """True."""
        return True

    seekable = readable

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        """As for any file."""
        self._position = offset + (0, self._position, self.size)[whence]
        return self._position

    def readinto(self, buffer: Any) -> int:
        """As for any file."""
        free, first = memoryview(buffer).cast("B"), self._position
        while free and self._position < self.size:
            index = bisect.bisect_right(self._ends, self._position)
            left, kept = self._ends[index] - self._position, self._parts[index]
            count = min(len(free), left)
            if kept is None:
                self._file.seek(self._start + self._position)
                if self._file.readinto(free[:count]) != count:
                    break
            else:
                free[:count] = memoryview(kept)[-left:][:count]
            free, self._position = free[count:], self._position + count
        return self._position - first


def size_of(file: Any) -> int:
    """The bytes from a file's present position to its end."""
    start = file.tell()
    file.seek(0, os.SEEK_END)
    size: int = file.tell() - start
    file.seek(start)
    return size
