"""The folder in which an audit's processes write their journals."""

from __future__ import annotations

import os
import shutil
import tempfile
from collections import Counter
from contextlib import suppress
from typing import Any, NamedTuple

from .._patching.journal import FETCHERS, FOLDER_VARIABLE, Event, add_journals, audit_folder, events_in, journals_in


class Totals(NamedTuple):
    """All journals, added up."""

    counts: Counter[Event]
    details: dict[tuple[str, str], Any]
    """By an event's name and id."""


class Session:
    """Until `close`, this process and those that it starts write journals."""

    def __init__(self) -> None:
        self._outer, self._owner = audit_folder(), os.getpid()
        self._folder = os.environ[FOLDER_VARIABLE] = os.path.abspath(tempfile.mkdtemp(prefix="compatshim-audit-"))

    @property
    def was_removed(self) -> bool:
        """Whether the job has deleted the folder."""
        return not os.path.isdir(self._folder)

    def totals(self) -> Totals:
        """What has happened so far."""
        for fetch in FETCHERS:
            fetch()
        totals = Totals(Counter(), {})
        for event, count, detail in events_in(self._folder):
            totals.counts[event] += count
            totals.details.setdefault((event.name, event.id), detail)
        return totals

    def close(self) -> None:
        """An audit that this one runs inside gets its journals."""
        if os.getpid() != self._owner:  # a fork is exiting
            return
        os.environ.pop(FOLDER_VARIABLE, None)
        if self._outer is not None:
            os.environ[FOLDER_VARIABLE] = self._outer
            with suppress(OSError):
                add_journals(self._outer, journals_in(self._folder))
        shutil.rmtree(self._folder, ignore_errors=True)
