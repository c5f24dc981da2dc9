"""Follows the tracebacks in one rank's lines, in the forms of Python, IPython, pytest and rich."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection
from typing import NamedTuple

MARKS = ("Traceback (most", "File", ".py:", "Error", "Exception", "Interrupt", "StopIteration")
"""A line that begins or ends a traceback has one of these."""

# Read as a stream of events, so that a traceback folded onto one line reads like any other.
EVENT = re.compile(
    r"(?P<start>Traceback \(most recent call last\))"
    r"|(?P<link>During handling of the above exception|was the direct cause of|-- Process \d+ terminated)"
    r"|File [\\\"'“]*(?P<frame>[^\"'“”]{1,400}?)(?:\\*[\"'”]+, line |:)\d"
    r"|(?<!\S)(?P<pytest_frame>[^\s\"']{1,400}\.py):\d+:(?: in \S+| ?$)"
    r"|(?<!\S)(?P<pytest_last_frame>[^\s\"']{1,400}\.py):\d+: \w+$"
    r"|(?P<loose_frame>[/\\][^\s\"']{1,400}\.py)(?::\d+)? in "
    r"|(?P<error>(?:Error|Exception|Interrupt|Exit|StopIteration)(?::|$))"
)
_BOX_EDGES = "│┃║|"
_MESSAGE_LINES = 4
LONGEST_GAP = 1000
"""So many lines of other ranks may come between two lines of one traceback."""


def may_begin_traceback(line: str) -> bool:
    """Whether the line has a frame or an error. "MeanSquaredError: 0.3" is neither."""
    return any(not re.match(r"Error: ?-?\d[\d.]*\b", line[event.start() :][:40]) for event in EVENT.finditer(line))


class Quote(NamedTuple):
    """A place in the log."""

    line: int
    text: str


class Traceback:
    """One error, with the errors chained to it. Of its paths, only the parts that symptoms name are kept."""

    def __init__(self) -> None:
        self.parts: set[str] = set()
        self.has_frames = False
        self.error: Quote | None = None
        self.hits: dict[int, Quote] = {}
        """The symptoms that its messages show."""


class Reader:
    """One rank's place in its latest traceback. It hands each traceback to `finished` once it is complete."""

    def __init__(self, known_parts: Collection[str], finished: Callable[[Traceback], None]) -> None:
        self._known_parts, self._finished = known_parts, finished
        self.traceback = Traceback()
        self.message = ""
        """The latest error's message so far, which may be wrapped over several lines."""
        self._is_open = self._is_linked = False
        self._last_line = 0
        self._lines_since = _MESSAGE_LINES
        self._wrapped_path = ""

    def begin_line(self, number: int, text: str) -> None:
        """Call it before the line's events."""
        if number - self._last_line > LONGEST_GAP:
            self._is_open, self._lines_since = False, _MESSAGE_LINES
        self._lines_since += not self._is_open
        self.message = f"{self.message} {text.strip()}"[:2000] if self.message and self.is_in_message() else ""
        if self._is_open:
            self._read_box(text)

    def is_in_message(self) -> bool:
        """Whether the present line is part of the latest traceback."""
        return self._is_open or self._lines_since <= _MESSAGE_LINES

    def _read_box(self, text: str) -> None:
        """rich draws a box, and wraps a long path at any character. Lines of source in it begin with their number."""
        inside = re.search(rf"[{_BOX_EDGES}](.*)[{_BOX_EDGES}]\s*$", text)
        content = inside[1].strip() if inside else ""
        is_source = re.match(rf"[❱>]? ?\d+ [ {_BOX_EDGES}]?|[╭╰{_BOX_EDGES}]", content) and not self._wrapped_path
        self._wrapped_path = "" if is_source or not content else (self._wrapped_path + content.replace(" ", ""))[-1000:]
        if frame := re.search(r".*\.py:\d", self._wrapped_path):
            self._add_frame(frame[0])

    def see(self, event: re.Match[str], number: int) -> None:
        """Take in one match of EVENT."""
        kind = event.lastgroup or ""
        if kind == "loose_frame" and not self._is_open:
            return
        self._last_line, self._lines_since = number, 0
        if kind == "start":
            self._restart(is_open=True)
        elif kind == "link":
            self._is_linked = True
        elif kind == "error":
            if not self._is_open:  # no traceback led to this one
                self._restart(is_open=False)
            self._is_open, self.message = False, event.string[event.start() :][:2000]
            name_start = re.search(r"[\w.]*$", event.string[max(event.start() - 200, 0) : event.start()])
            self.traceback.error = Quote(number, (name_start[0] if name_start else "") + self.message[:240])
        else:
            # A traceback may be pasted without its first line. pytest names the last frame after the error.
            if not self._is_open and kind != "pytest_last_frame":
                self._restart(is_open=True)
            self._add_frame(event[kind])

    def _add_frame(self, path: str) -> None:
        path = "/" + re.sub(r"\\+", "/", path).replace("dist-packages", "site-packages")
        self.traceback.has_frames = True
        self.traceback.parts.update(part for part in self._known_parts if f"/{part}" in path)

    def _restart(self, is_open: bool) -> None:
        if not self._is_linked:
            self.finish()
        self._is_open, self._is_linked, self.message = is_open, False, ""

    def finish(self) -> None:
        """Hand over the latest traceback."""
        self._finished(self.traceback)
        self.traceback = Traceback()
