"""The folder in which an audit's processes write their journals."""

from __future__ import annotations

import os
import shutil
import tempfile
from collections import Counter
from typing import Any, NamedTuple

from .._patching.journal import FETCHERS, FOLDER_VARIABLE, Event, audit_folder, events_in, forget_audit, journals_in


class Totals(NamedTuple):
    """All journals, added up."""

    counts: Counter[Event]
    details: dict[tuple[str, str], Any]
    """By an event's name and id."""


class Session:
    """Until `close`, this process and those that it starts write journals."""

    def __init__(self) -> None:
        outer, self._owner = audit_folder(), os.getpid()
        self._outer = outer if outer is not None and os.path.isdir(outer) else None
        self.folder = os.path.abspath(tempfile.mkdtemp(prefix="compatshim-audit-", dir=self._outer))
        self._journals: dict[str, bytes] = {}
        self._totals = Totals(Counter(), {})
        os.environ[FOLDER_VARIABLE] = self.folder
        audit_folder()

    @property
    def was_removed(self) -> bool:
        """Whether the job has deleted the folder."""
        return not os.path.isdir(self.folder)

    def totals(self) -> Totals:
        """What has happened so far. It is the same object for as long as nothing more has."""
        for fetch in FETCHERS:
            fetch()
        if (journals := journals_in(self.folder)) != self._journals:
            self._journals, self._totals = journals, Totals(Counter(), {})
            for event, count, detail in events_in(journals):
                self._totals.counts[event] += count
                self._totals.details.setdefault((event.name, event.id), detail)
        return self._totals

    def close(self) -> None:
        """Inside another audit, the journals are left for that one."""
        if os.getpid() != self._owner:  # a fork is exiting
            return
        forget_audit()
        if self._outer is not None:
            os.environ[FOLDER_VARIABLE] = self._outer
        else:
            os.environ.pop(FOLDER_VARIABLE, None)
            shutil.rmtree(self.folder, ignore_errors=True)
