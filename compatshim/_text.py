"""Shapes text for a terminal."""

from __future__ import annotations

import re
import shlex
import sys
import textwrap
from collections.abc import Iterable, Sequence

WIDTH = 80


def printable(text: str) -> str:
    """`text` without line breaks, and without the codes that a terminal would obey."""
    return "".join(filter(str.isprintable, text))


def counted(count: int, one: str, many: str) -> str:
    """Such as "1 bug" or "2 bugs"."""
    return f"1 {one}" if count == 1 else f"{count:,} {many}"


def some(names: Sequence[str], most: int = 3) -> str:
    """The first few, and the number of the rest."""
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if names[most:] else "")


def wrapped(text: str, width: int = WIDTH, indent: int = 0) -> list[str]:
    """Its printable lines. Paths and ids stay whole, however long."""
    margin = " " * indent
    lines = textwrap.wrap(
        text, width, initial_indent=margin, subsequent_indent=margin, break_on_hyphens=False, break_long_words=False
    )
    return list(map(printable, lines))


def command_line(words: Iterable[str]) -> str:
    """A command to paste into this platform's shell. On Windows that is PowerShell and, where it can be, cmd."""
    return " ".join(map(_for_powershell, words)) if sys.platform == "win32" else shlex.join(words)


def _for_powershell(word: str) -> str:
    if re.fullmatch(r"(?:--|\w|\.[\\/])[\w./\\:=+-]*", word, re.ASCII):
        return word
    if not re.search(r'[$`"%\u201c-\u201e]', word):  # between double quotes, one of the two shells acts on these
        return f'"{word}"'
    return "'" + re.sub(r"['\u2018-\u201b]", r"\g<0>\g<0>", word) + "'"
