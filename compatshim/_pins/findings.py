"""Judges every patch, bound and unpatched bug against a file."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from .._explain.remedies import Advisor
from .._model.bounds import BoundEntry
from .._model.catalogue import patched_libraries
from .._model.declaration import SILENT, Gate, Library, Patch, calls_for_retraining
from .._model.partial import Answer, decide
from .._model.requirements import as_shown
from .._model.upgrades import cured_by_release
from .advice import Advice
from .forks import Fork, fork_of
from .reading import read
from .releases import Choice, Chooser

DEFAULT, OPT_IN, BOUND, UPGRADE, NOTHING = "default patch", "opt-in patch", "bound", "upgrade", "none"
COMPATSHIM = Library("compatshim")
Record = dict[str, Any]


class Finding(NamedTuple):
    """A bug that one release has, or may have."""

    id: str
    kind: str | None
    summary: str
    cure: str
    remedy: str
    links: Sequence[str]
    depends_on: Sequence[str]
    """The packages whose releases would decide it. Empty if the bug is certain."""


def check_file(path: str, advisor: Advisor, ignored: Sequence[str]) -> Record:
    """One of the `files` of `compatshim check FILE --json`."""
    pins, known = read(path), list(patched_libraries(advisor.entries).values())
    advice, libraries = Advice(pins), []
    for environment in sorted({name for line in pins.lines for name in line.environments}) or [""]:
        chooser = Chooser(line for line in pins.lines if environment in line.environments or not line.environments)
        for library in filter(chooser.installs, known):
            for choice in chooser.choices(library):
                fork = fork_of(library, choice, pins.wheel_folders, os.path.dirname(path))
                record = _Release(library, choice, fork, chooser, advisor).record(ignored, advice)
                libraries += [record] * (record not in libraries)
    whole = Chooser(pins.lines)
    recognised = {line for library in (*known, COMPATSHIM) for line in whole.lines_of(library)}
    unnamed = [line.where for line in pins.lines if line.name is None or (line.is_guess and line not in recognised)]
    facts = {"has_compatshim": whole.installs(COMPATSHIM), "libraries": libraries, "unnamed": unnamed}
    return {"file": pins.name, **facts, "notes": advice.notes(whole.lines_of(COMPATSHIM)), "steps": advice.steps()}


class _Release:
    """One release of a patched library, among the rest of the file."""

    def __init__(self, library: Library, choice: Choice, fork: Fork | None, chooser: Chooser, advisor: Advisor) -> None:
        self._library, self._choice, self._fork = library, choice, fork
        self._chooser, self._advisor = chooser, advisor
        self._version = fork.version if fork else choice.version

    def record(self, ignored: Sequence[str], advice: Advice) -> Record:
        """It also tells `advice` what would mend the bugs that fail."""
        library, fork, version = self._library, self._fork, self._version
        bugs = [
            {**each._asdict(), "ignored": each.id in ignored, "fails": self._fails(each) and each.id not in ignored}
            for each in sorted(self._findings(), key=lambda each: (each.kind != SILENT, each.id))
        ]
        for bug in (bug for bug in bugs if bug["fails"]):
            if bug["cure"] == BOUND:
                entry = self._advisor.bounds[bug["id"]]
                advice.keep_bound(entry.bound.requirement, self._chooser.lines_of(entry.package))
            elif fork is None:
                advice.add_compatshim()
            else:
                advice.fork_again(self._choice.line, fork)
        note = None
        if version is None:
            note = "the file doesn't say which release it is"
        elif not decide([Gate(library)], self._releases_of).passes:
            note = f"it is older than the supported releases ({library.oldest} on)"
        return {
            "library": library.module,
            "version": version and as_shown(version),
            "range": (str(self._choice.allows) or "*") if self._choice.is_range else None,
            "where": self._choice.line.where,
            "fork": fork and {"was_read": fork.patches is not None, "is_partial": fork.is_partial},
            "undecided": note,
            "bugs": bugs,
        }

    def _fails(self, bug: Finding) -> bool:
        if bug.depends_on or bug.cure == BOUND:
            return not bug.depends_on
        if bug.kind != SILENT or bug.cure not in (DEFAULT, OPT_IN):
            return False
        if self._fork is None:
            return not self._chooser.installs(COMPATSHIM)
        return self._fork.is_partial if self._fork.patches is None else bug.id not in self._fork.patches

    def _releases_of(self, library: Library) -> list[str]:
        is_own = library.module == self._library.module
        found = [self._version] if is_own else [each.version for each in self._chooser.choices(library)]
        return [] if None in found else [each for each in found if each]

    def _findings(self) -> Iterator[Finding]:
        advisor, module = self._advisor, self._library.module
        for key, patch in advisor.patches.items():
            if advisor.entries[key].library == module:
                answer = decide(patch.gates, self._releases_of)
                if answer.passes is not False:
                    cure, remedy = DEFAULT if patch.default else OPT_IN, self._remedy(key, patch)
                    yield Finding(key, patch.kind, patch.summary, cure, remedy, patch.upstream, sorted(answer.unknown))
        for key, bug in advisor.unpatched.items():
            if bug.library.module == module and (answer := decide(bug.gates, self._releases_of)).passes is not False:
                row = bug.row
                cure, links = UPGRADE if row.fixed else NOTHING, [row.link] if row.link else []
                yield Finding(key, row.kind, row.summary, cure, bug.remedy, links, sorted(answer.unknown))
        for key, entry in advisor.bounds.items():
            if entry.library == module and (answer := self._is_violated(entry)).passes is not False:
                summary, remedy = entry.bound.summary, f"require {entry.bound.requirement}"
                yield Finding(key, None, summary, BOUND, remedy, entry.bound.upstream, sorted(answer.unknown))

    def _remedy(self, key: str, patch: Patch) -> str:
        module = self._library.module
        remedy = ("turn compatshim on" if patch.default else f"enable {key}") + " and retrain" * patch.changes_weights
        upgrades = cured_by_release(module, {key: patch.gates}, lambda each: next(iter(self._releases_of(each)), None))
        retrain = " and retrain" * calls_for_retraining(patch)
        return remedy + "".join(f", or upgrade to {module} {release}{retrain}" for release in upgrades)

    def _is_violated(self, entry: BoundEntry) -> Answer:
        allowed, package = Requirement(entry.bound.requirement).specifier, entry.package
        breaks = {not allowed.contains(each, prereleases=True) for each in self._releases_of(package)}
        needed = decide(entry.bound.gates, self._releases_of)
        outcomes = self._chooser.needs(entry, self._version) if self._version else {False}
        if breaks == {False} or (needed.passes is False and True not in outcomes):
            return Answer(False)
        # Where platforms differ in both the package and what decides the need, no one of them may have the pair.
        is_needed_everywhere = outcomes == {True} and len(self._chooser.choices(self._library)) == 1
        is_met = True in outcomes and (breaks == {True} or (True in breaks and is_needed_everywhere))
        if is_met and self._chooser.installs(package):
            return Answer(True)
        return Answer(None, needed.unknown | {canonicalize_name(package.distributions[0])})
