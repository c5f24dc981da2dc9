"""Picks out the few lines of a log that are worth a closer look.

Nearly every line of a training log is progress. Such lines differ only in their numbers, so each is reduced to a
"shape" by one pass over a whole block, and each distinct shape is examined once.
"""

from __future__ import annotations

import re
import string
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import IO, NamedTuple

from .tracebacks import MARKS, may_begin_traceback

_BLOCK = 1 << 16
_OVERLAP = 1 << 11
_REMEMBERED_BYTES = 1 << 18
# A shape keeps only letters, less those of hexadecimal ids and of colour codes, such as \u001b[0m and \x1b[K.
_KEPT = set(string.ascii_letters + "\n") - set("abcdefmuxK")
_DROPPED = bytes(byte for byte in range(256) if chr(byte) not in _KEPT)
_DROPPED_IN_ANY_CASE = _DROPPED + b"k"
_COLOUR = re.compile(r"(?:\x1b|\\u001[bB]|\\x1b|\\033|\^\[|#033)\[[0-9;?]*[A-Za-z]")
_SPACES = re.compile(r"[ \t\xa0]{2,}|[\t\xa0]")


class Line(NamedTuple):
    """A line without colour codes, or a piece of a very long one."""

    number: int
    text: str
    repeated: int
    """So many characters at the start are the end of the previous piece."""
    candidates: Sequence[int]
    """The patterns that may match it, by their places in the list."""


def shape_of(text: str) -> bytes:
    """If one text contains another, so does its shape."""
    return text.encode("ascii", "ignore").translate(None, _DROPPED)


def _without_case(shape: bytes) -> bytes:
    return shape.lower().translate(None, _DROPPED_IN_ANY_CASE)


def required_texts(pattern: str) -> list[str]:
    """Texts of which every match of a regular expression holds at least one. An empty one says nothing."""
    if re.compile(pattern).flags & re.VERBOSE:
        return [""]
    # Whatever is not a plain letter that must be there becomes a dot: escapes and classes, groups, optional parts.
    plain = re.sub(
        r"\\(x..|u.{4}|U.{8}|N\{.*?\}|.)|\[\^?\]?(\\.|[^\]])*\]", _dot_unless_punctuation, pattern, flags=re.S
    )
    while (flatter := re.sub(r"\([^()]*\)", ".", plain)) != plain:
        plain = flatter
    plain = re.sub(r".([?*]|\{[\d,]*\})", ".", plain)
    return [max(re.split(r"[.+]", choice), key=lambda text: len(shape_of(text))) for choice in plain.split("|")]


def _dot_unless_punctuation(part: re.Match[str]) -> str:
    return " " if part[0][0] == "\\" and not part[0][1].isalnum() else "."


class Sieve:
    """Finds the lines that may match one of the patterns, or that are part of a traceback."""

    def __init__(self, patterns: Sequence[str], names: Iterable[str]) -> None:
        self.wanted_until = 0
        """Set it to get every line up to this one."""
        self.unseen = set(names)
        """Those of the names that no line has held so far."""
        self._marks = [shape_of(mark) for mark in MARKS]
        self._needles = [
            (_without_case(shape_of(text)), index)
            for index, pattern in enumerate(patterns)
            for text in required_texts(pattern)
        ]
        self._dull: set[bytes] = set()
        self._remembered = 0

    def lines(self, text: IO[str]) -> Iterator[Line]:
        """Those lines, in order. Memory use doesn't depend on the length of the log."""
        first, tail = 1, ""
        while block := text.read(_BLOCK):
            block = tail + block + text.readline(_BLOCK)
            shapes = shape_of(block).split(b"\n")
            notable = self._examine(set(shapes))
            is_needed = notable or first <= self.wanted_until
            for number, shape, raw in (
                zip(count(first), shapes, block.removesuffix("\n").split("\n")) if is_needed else ()
            ):
                if shape in notable or number <= self.wanted_until:
                    line = Line(number, _clean(raw), len(_clean(tail)) * (number == first), notable.get(shape, ()))
                    if line.candidates or number <= self.wanted_until or may_begin_traceback(line.text):
                        yield line
                    else:  # such as a warning's path, or a metric named after an error
                        self._dull.add(shape)
                        del notable[shape]
            first, tail = first + len(shapes) - 1, block[-_OVERLAP:].rpartition("\n")[2]

    def _examine(self, shapes: set[bytes]) -> dict[bytes, list[int]]:
        """The notable shapes, each with the patterns that it may match."""
        shapes -= self._dull
        if not shapes:
            return {}
        joined = b"\n".join(shapes)
        folded = _without_case(joined)
        self.unseen = {name for name in self.unseen if _without_case(shape_of(name)) not in folded}
        marks = [mark for mark in self._marks if mark in joined]
        needles = [(needle, index) for needle, index in self._needles if needle in folded]
        notable = {}
        for shape in shapes if marks or needles else ():
            text = _without_case(shape)
            candidates = [index for needle, index in needles if needle in text]
            if candidates or any(mark in shape for mark in marks):
                notable[shape] = candidates
        self._remembered += len(joined) + 64 * len(shapes)
        if self._remembered > _REMEMBERED_BYTES:
            self._dull, self._remembered = set(), 0
        self._dull |= shapes - notable.keys()
        return notable


def _clean(line: str) -> str:
    # PowerShell appends UTF-16 to a file of any encoding. Its ASCII survives once the zeros are gone.
    return _SPACES.sub(" ", _COLOUR.sub("", line.replace("\0", "")))
