"""Writes a command's text, for a terminal 80 columns wide."""

from __future__ import annotations

import os
import sys
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from contextvars import ContextVar
from typing import Any

from .._text import WIDTH

GREEN, YELLOW, RED, BOLD = "32", "33", "31", "1"

_stdout: ContextVar[Any] = ContextVar("stdout")


class CommandError(Exception):
    """Shown to the user as one message, without a traceback."""

    def __init__(self, message: str, code: int = 2) -> None:
        super().__init__(message)
        self.code = code


@contextmanager
def reserved_stdout() -> Iterator[None]:
    """Keep standard output for `say`. Whatever a team's declaration prints goes to standard error."""
    if hasattr(sys.stdout, "reconfigure"):  # a quoted log line may not fit the terminal's encoding
        sys.stdout.reconfigure(errors="replace")
    _stdout.set(sys.stdout)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        remark("", end="")  # a warning may be stuck in a stream that is full


def say(text: str = "", end: str = "\n") -> None:
    """Write to standard output."""
    if (stream := _stdout.get()) is None:
        raise CommandError("can't write the output: standard output is closed")
    try:
        print(text, end=end, file=stream, flush=True)
    except OSError as error:
        _discard(stream)
        if isinstance(error, BrokenPipeError):
            raise
        raise CommandError(f"can't write the output: {error.strerror}") from error


def remark(text: str, end: str = "\n") -> None:
    """Write to standard error, if it can be written to."""
    try:
        if sys.stderr is not None:
            print(text, end=end, file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)


def _discard(stream: Any) -> None:
    """Python would try the stream again as it exits, and fail with a traceback."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def paint(text: str, colour: str | None) -> str:
    """`text` in a colour, if the output is a terminal that wants one."""
    return f"\x1b[{colour}m{text}\x1b[0m" if colour is not None and _wants_colours(_stdout.get()) else text


def _wants_colours(stream: Any) -> bool:
    if stream is None or not stream.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    if sys.platform == "win32":
        from .._windows import allow_colours

        return allow_colours(stream)
    return True


def paragraph(text: str, indent: int = 0, label: str = "", hanging: int = 0) -> None:
    """Write wrapped text, with `label` in the margin of its first line. The others are indented by `hanging` more."""
    margins = {"initial_indent": label.ljust(indent), "subsequent_indent": " " * (indent + hanging)}
    lines = textwrap.fill(text, WIDTH, break_on_hyphens=False, **margins)  # type: ignore[arg-type]
    say(lines.replace("\N{NO-BREAK SPACE}", " "))
