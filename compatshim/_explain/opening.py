"""Opens a user's file as text, whether or not it is compressed."""

from __future__ import annotations

import importlib
import io
import json
import zipfile
import zlib
from collections.abc import Iterator
from typing import IO, Any

READ_ERRORS = (OSError, zlib.error, zipfile.BadZipFile, NotImplementedError, EOFError)
# By the first bytes: the module that reads it. Python may be built without the last three.
_COMPRESSED = {
    (b"\x1f\x8b",): "gzip",
    tuple(b"BZh%d" % level for level in range(1, 10)): "bz2",
    (b"\xfd7zXZ",): "lzma",
    (b"\x28\xb5\x2f\xfd",): "compression.zstd",
}
_ZIP = (b"PK\3\4", b"PK\5\6")
_ARCHIVES = {_ZIP: "zip", (b"7z\xbc\xaf",): "7z", (b"Rar!\x1a",): "RAR", (b"\x04\x22\x4d\x18",): "LZ4"}
_BUFFER = 1 << 16


class _UpToTheCut(io.RawIOBase):
    """A compressed stream that simply ends where the file does, as that of a running or killed job may."""

    def __init__(self, file: Any) -> None:
        self._file = file

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            return int(self._file.readinto1(buffer))
        except EOFError:
            return 0
        except Exception as error:  # each module has an error of its own
            raise OSError(f"it is damaged: {error}") from error


def as_text(stream: Any) -> IO[str]:
    """A buffered binary stream, in UTF-8 or what its byte order mark says. Raises one of READ_ERRORS."""
    start = stream.peek(8)
    for marks, kind in _ARCHIVES.items():
        if start.startswith(marks):
            raise OSError(f"it is a {kind} archive. Unpack it first")
    for marks, module in _COMPRESSED.items():
        if start.startswith(marks):
            try:
                stream = io.BufferedReader(_UpToTheCut(importlib.import_module(module).open(stream)), _BUFFER)
            except ImportError as error:
                kind = module.rpartition(".")[2]
                raise OSError(f"it is compressed with {kind}, which this Python can't read. Unpack it first") from error
    # Given three bytes, it goes by a byte order mark alone. With four it would also guess from zeros.
    return io.TextIOWrapper(stream, json.detect_encoding(stream.peek(3)[:3]), errors="replace")


def texts_in(stream: Any) -> Iterator[tuple[str, IO[str]]]:
    """The members of a zip file with their names, or else the one text, with no name."""
    if not (stream.peek(4).startswith(_ZIP) and stream.seekable()):
        yield "", as_text(stream)
        return
    with zipfile.ZipFile(stream) as archive:
        for member in archive.infolist():
            if member.flag_bits & 1:
                raise OSError("it is a zip archive with a password. Unpack it first")
            yield member.filename, as_text(io.BufferedReader(_UpToTheCut(archive.open(member)), _BUFFER))


def why_unreadable(error: Exception) -> str:
    """For a message."""
    is_zip = isinstance(error, (zipfile.BadZipFile, NotImplementedError))
    return (
        f"it is a zip archive that can't be opened: {error}"
        if is_zip
        else getattr(error, "strerror", None) or str(error)
    )
