"""What a process writes down for an audit. Each event is in its file at once, because workers end without warning.

Each process has one file in the audit's folder. A line is a count of fixed width, which is overwritten in place,
and then [event, id, where, detail] in JSON.
"""

from __future__ import annotations

import json
import os
import time
from _thread import RLock
from collections.abc import Callable, Iterator
from contextlib import suppress
from io import FileIO
from os import scandir  # bound here, like FileIO, because a user's tests may mock `os` and `open`
from typing import Any, NamedTuple

from .._errors import warn_once

FOLDER_VARIABLE = "_COMPATSHIM_AUDIT"
APPLIED, FAILED, OFF, STRUCK, UNCURED = "applied", "failed", "off", "struck", "uncured"
CALLED, TRAINED_WITH_BUG, NEEDED, WROTE = "called", "trained with the bug", "needed", "wrote"
MOST_LINES = 10_000
"""Past this, a process counts events without their places. Files that it wrote have ten times as many of their own."""
FETCHERS: list[Callable[[], None]] = []
"""Each brings journals that wait in a cluster into the folder."""
_COUNT = b"%16d "


class Event(NamedTuple):
    """Something that happened, however often."""

    name: str
    id: str
    where: str | None
    """The user's line or, for WROTE, the file."""


_last_folder: str | None = None


def audit_folder() -> str | None:
    """None unless this process is being audited. It is remembered, because a job may clear its variables."""
    global _last_folder
    _last_folder = os.environ.get(FOLDER_VARIABLE) or _last_folder
    return _last_folder


def forget_audit() -> None:
    """Go by the variable alone again. The file is closed, or Windows could not remove its folder."""
    global _last_folder
    _last_folder = None
    JOURNAL.close()


class Journal:
    """This process's file. There is one, JOURNAL."""

    def __init__(self) -> None:
        self._file: FileIO | None = None
        self.start_afresh()

    def start_afresh(self) -> None:
        """Leave the file to the parent, as a forked child must."""
        self._lock = RLock()
        self._leave_for(None)

    def close(self) -> None:
        """The next event starts a new file."""
        with self._lock:
            self._leave_for(None)

    def _leave_for(self, folder: str | None) -> None:
        if self._file is not None:
            with suppress(OSError):
                self._file.close()
        self._folder, self._file, self._has_failed = folder, None, False
        self._lines: dict[Event, tuple[int, int]] = {}
        """Each event's offset and count."""
        self._files_written = 0

    def has(self, event: Event) -> bool:
        """Whether the present audit knows of it from this process."""
        return self._folder == audit_folder() and event in self._lines

    def tally(self, event: Event, detail: object = None) -> None:
        """Count an event, if there is an audit. It never raises."""
        if (folder := audit_folder()) is None:
            return
        with self._lock:
            if folder != self._folder:
                self._leave_for(folder)
            if self._has_failed:
                return
            try:
                self._write(folder, event, detail)
            except OSError as error:
                self._has_failed = True
                if os.path.isdir(folder):  # otherwise this process has outlived the audit
                    warn_once(f"the audit will be incomplete: can't write to {folder}: {error.strerror}")

    def _write(self, folder: str, event: Event, detail: object) -> None:
        if self._file is None:
            self._file = FileIO(os.path.join(folder, f"{time.time_ns()}-{os.urandom(8).hex()}"), "x")
        if event not in self._lines:
            used = self._files_written // 10 if event.name == WROTE else len(self._lines) - self._files_written
            event = event._replace(where=None) if used >= MOST_LINES else event
            self._files_written += event.name == WROTE and event not in self._lines
        if event in self._lines:
            (offset, count), rest = self._lines[event], b""
            self._file.seek(offset)
        else:
            offset, count, rest = self._file.seek(0, os.SEEK_END), 0, f"{json.dumps([*event, detail])}\n".encode()
        self._lines[event] = offset, count + 1
        self._file.write(_COUNT % (count + 1) + rest)


def journals_in(folder: str) -> dict[str, bytes]:
    """Each process's file, by its name, oldest first. An audit that runs inside this one has a subfolder."""
    found = {}
    with suppress(FileNotFoundError), scandir(folder) as entries:
        for entry in entries:
            if entry.is_dir():
                found.update(journals_in(entry.path))
            else:
                with FileIO(entry.path) as file:
                    found[entry.name] = file.readall()
    return dict(sorted(found.items()))


def add_journals(folder: str, journals: dict[str, bytes]) -> None:
    """Copy in the files of processes that could not write there. A newer copy replaces an older one."""
    for name, content in journals.items():
        with open(os.path.join(folder, os.path.basename(name)), "wb") as file:
            file.write(content)


def events_in(journals: dict[str, bytes]) -> Iterator[tuple[Event, int, Any]]:
    """Every line of every file: its event, count and detail."""
    for content in journals.values():
        for line in content.splitlines():
            with suppress(ValueError):  # it is being written
                count, text = line.split(None, 1)
                name, key, where, detail = json.loads(text)
                yield Event(name, key, where), int(count), detail


def struck_in(folder: str) -> list[str]:
    """The ids of the bugs that struck any process."""
    return sorted({event.id for event, _, _ in events_in(journals_in(folder)) if event.name in (STRUCK, UNCURED)})


JOURNAL = Journal()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=JOURNAL.start_afresh)
