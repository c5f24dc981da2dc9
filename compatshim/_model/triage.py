"""Reads LIBRARY/upstream_fixes.csv, which lists the fixes and bugs that have no patch."""

from __future__ import annotations

import csv
import re
from pathlib import Path
from typing import NamedTuple

from packaging.version import Version

from .._errors import describe, warn_once
from .._startup.catalogues import Catalogues
from .catalogue import entries, patched_libraries
from .declaration import CRASH, QUIRK, SILENT, Gate, Library, Symptom
from .gates import AFFECTED, VersionOf, judge
from .versions import installed_version

FILE_NAME = "upstream_fixes.csv"
PATCHED, KNOWN, NOT_MET = "patched", "known", "not-met"


class Row(NamedTuple):
    """One fix. The fields are the file's columns."""

    verdict: str
    """known (a bug with no patch), not-met (nothing that a user meets), or patched, which is ignored."""
    name: str
    """The second half of its id."""
    kind: str
    since: str
    fixed: str
    """The first release with the fix. Empty while there is none."""
    link: str
    summary: str
    why: str
    """Why it has no patch."""
    symptom: str
    """A regular expression for the error of a known crash."""
    calls: str = ""
    """The public calls that reach it, as `Call` spells them, with spaces between."""


class Call(NamedTuple):
    """Written "package.module:Class.method", and perhaps "(argument)" or "(self.setting)" after that."""

    module: str
    name: str
    condition: str
    """What must be set for the call to reach the bug."""


def _parse_call(text: str) -> Call:
    if not (match := re.fullmatch(r"([\w.]+):([\w.]+)(?:\(([\w.]+)\))?", text)):
        raise ValueError(f"a call is package.module:Class.method, not {text!r}")
    return Call(*match.groups(""))


class UnpatchedBug(NamedTuple):
    """A known bug that no patch cures."""

    id: str
    library: Library
    row: Row

    @property
    def gates(self) -> list[Gate]:
        """The releases that have it."""
        return [Gate(self.library, self.row.since or None, self.row.fixed or None)]

    @property
    def symptoms(self) -> list[Symptom]:
        """How it shows in a log."""
        return [Symptom(self.row.symptom, [f"{self.library.module}/"])] if self.row.symptom else []

    @property
    def calls(self) -> list[Call]:
        """The public calls that reach it."""
        return list(map(_parse_call, self.row.calls.split()))

    @property
    def calls_for_retraining(self) -> bool:
        """Whether it has no patch because a fix would change what trained models mean."""
        return "trained" in self.row.why

    @property
    def remedy(self) -> str:
        """The first release that fixes it, in words."""
        if not self.row.fixed:
            return "no release fixes it yet"
        return f"upgrade to {self.library.module} {self.row.fixed}" + " and retrain" * self.calls_for_retraining

    def affects(self, version_of: VersionOf = installed_version) -> bool:
        """Whether this release has it."""
        return judge(self.gates, version_of).outcome == AFFECTED


def read_rows(path: Path) -> list[Row]:
    """Raises if a row is malformed."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = [Row(**fields) for fields in csv.DictReader(file, restval="")]
    for row in rows:
        if row.verdict not in (PATCHED, KNOWN, NOT_MET):
            raise ValueError(f"a verdict is {PATCHED}, {KNOWN} or {NOT_MET}, not {row.verdict!r}")
        if row.verdict != NOT_MET and not (row.name and row.kind in (SILENT, CRASH, QUIRK)):
            raise ValueError(f"{row.summary!r} needs a name, and the kind {SILENT}, {CRASH} or {QUIRK}")
        for release in filter(None, (row.since, row.fixed)):
            Version(release)
        re.compile(row.symptom)
        for call in row.calls.split():
            _parse_call(call)
    return rows


def unpatched_bugs(catalogues: Catalogues) -> dict[str, UnpatchedBug]:
    """Every known bug with no patch, by its id."""
    libraries = patched_libraries(entries(catalogues))
    names = {path.parent.name for root in catalogues.roots for path in Path(root).glob(f"[!_.]*/{FILE_NAME}")}
    described = (libraries.get(name, Library(name)) for name in sorted(names))
    return {bug.id: bug for library in described for bug in unpatched_bugs_of(catalogues, library)}


def unpatched_bugs_of(catalogues: Catalogues, library: Library) -> list[UnpatchedBug]:
    """One library's. A broken file is left out with a warning."""
    found: dict[str, UnpatchedBug] = {}
    for path in filter(Path.exists, (Path(root, library.module, FILE_NAME) for root in catalogues.roots)):
        try:
            rows = read_rows(path)
        except Exception as error:
            warn_once(f"{path} is broken: {describe(error)}")
            continue
        for row in rows:
            key = f"{library.module}.{row.name}".lower().replace("-", "_")
            if row.verdict == KNOWN and key not in catalogues.folders:  # a team may have patched it
                found.setdefault(key, UnpatchedBug(key, library, row))
    return list(found.values())
