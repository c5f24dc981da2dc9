"""Turns the bytes of a log, however it was saved, into clean lines of bounded length."""

from __future__ import annotations

import codecs
import io
import re
import zlib
from collections.abc import Iterator
from itertools import chain
from typing import BinaryIO, NamedTuple

_BLOCK = 1 << 16
_OVERLAP = 1 << 11
_COLOUR = re.compile(r"(?:\x1b|\\u001[bB]|\\x1b|\\033|\^\[|#033)\[[0-9;?]*[A-Za-z]")
_SPACES = re.compile(r"[ \t\xa0]{2,}|[\t\xa0]")


class Line(NamedTuple):
    number: int
    text: str
    seen: int
    """A very long line comes in pieces. So many characters at the start repeat the previous piece."""


def read_lines(stream: BinaryIO) -> Iterator[Line]:
    number, pending, seen = 1, "", 0
    for text in _decoded(_unzipped(iter(lambda: stream.read(_BLOCK), b""))):
        *complete, pending = _clean(pending + text).split("\n")
        for line in complete:
            yield Line(number, line, seen)
            number, seen = number + 1, 0
        if len(pending) > _BLOCK:
            yield Line(number, pending, seen)
            pending, seen = pending[-_OVERLAP:], _OVERLAP - 32  # cleaning may still shorten the tail
    yield Line(number, pending, seen)


def _clean(text: str) -> str:
    return _SPACES.sub(" ", _COLOUR.sub("", text))


def _unzipped(blocks: Iterator[bytes]) -> Iterator[bytes]:
    first = next(blocks, b"")
    if not first.startswith(b"\x1f\x8b"):
        yield from chain([first], blocks)
        return
    inflater = zlib.decompressobj(31)
    for block in chain([first], blocks):
        while block:
            try:
                yield inflater.decompress(block, _BLOCK)
            except zlib.error as error:
                raise OSError(f"it is a damaged gzip file ({error})") from error
            block = inflater.unconsumed_tail
            if inflater.eof:  # rotated logs are often concatenated
                block, inflater = inflater.unused_data, zlib.decompressobj(31)
    yield inflater.flush()


def _decoded(blocks: Iterator[bytes]) -> Iterator[str]:
    first = next(blocks, b"")
    decoder = codecs.getincrementaldecoder(_encoding(first))(errors="replace")
    newlines = io.IncrementalNewlineDecoder(decoder, translate=True)
    for block in chain([first], blocks):
        # PowerShell appends UTF-16 to a file of any encoding; its ASCII survives once the zeros are gone.
        yield newlines.decode(block).replace("\0", "")
    yield newlines.decode(b"", final=True)


def _encoding(start: bytes) -> str:
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    return "utf-8-sig"
