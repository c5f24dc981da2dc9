"""Judges every patch, bound and unpatched bug against a file's pins."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from .._explain.remedies import Advisor
from .._model.bounds import BoundEntry
from .._model.catalogue import patched_libraries
from .._model.declaration import SILENT, Gate, Library, Patch, calls_for_retraining
from .._model.partial import Answer, ReleasesOf, decide
from .._model.requirements import names_of
from .._model.upgrades import cured_by_release
from .files import Line

DEFAULT, OPT_IN, BOUND, UPGRADE, NOTHING = "default patch", "opt-in patch", "bound", "upgrade", "none"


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

    @property
    def fails(self) -> bool:
        """Whether it is certain, and is a violated bound or a silent bug that the default patches leave."""
        return not self.depends_on and (self.cure == BOUND or (self.kind == SILENT and self.cure != DEFAULT))


def audit(lines: list[Line], advisor: Advisor, ignored: Sequence[str]) -> Iterator[dict[str, Any]]:
    """A record for each release of a patched library that the lines name."""
    pins = _pins(lines)
    for library in patched_libraries(advisor.entries).values():
        names = names_of(library)
        own = [line for line in lines if line.name in names]
        for version in dict.fromkeys(each for name in sorted(names) for each in pins.get(name, ())):
            findings = _findings(library, advisor, _releases(pins, library, version))
            bugs = [
                {**each._asdict(), "ignored": each.id in ignored, "fails": each.fails and each.id not in ignored}
                for each in sorted(findings, key=lambda each: (each.kind != SILENT, each.id))
            ]
            where = next(line.where for line in own if line.version == version)
            is_known = decide([Gate(library)], _releases(pins, library, version)).passes
            note = None if is_known else f"it predates the supported releases ({library.oldest} on)"
            note = note if version else "the file doesn't pin it to one release"
            yield {"library": library.module, "version": version, "where": where, "undecided": note, "bugs": bugs}


def _pins(lines: list[Line]) -> dict[str, list[str | None]]:
    """By name, each release that a platform may get. None stands for one that the file leaves open."""
    by_name: dict[str, list[Line]] = {}
    for line in lines:
        by_name.setdefault(line.name or "", []).append(line)
    pins: dict[str, list[str | None]] = {}
    for name, own in by_name.items():
        everywhere: list[str | None] = [line.version for line in own if line.version and not line.is_conditional]
        pins[name] = everywhere[:1] or list(dict.fromkeys(line.version for line in own))
    return pins


def _releases(pins: dict[str, list[str | None]], own: Library, version: str | None) -> ReleasesOf:
    def releases_of(library: Library) -> list[str]:
        found = [each for name in names_of(library) for each in pins.get(name, ())]
        found = [version] if library.module == own.module else found
        return [] if None in found else [each for each in found if each]

    return releases_of


def _findings(library: Library, advisor: Advisor, releases_of: ReleasesOf) -> Iterator[Finding]:
    for key, patch in advisor.patches.items():
        if advisor.entries[key].library == library.module:
            answer = decide(patch.gates, releases_of)
            if answer.passes is not False:
                cure, remedy = DEFAULT if patch.default else OPT_IN, _patch_remedy(key, patch, library, releases_of)
                yield Finding(key, patch.kind, patch.summary, cure, remedy, patch.upstream, sorted(answer.unknown))
    for key, bug in advisor.unpatched.items():
        if bug.library.module == library.module and (answer := decide(bug.gates, releases_of)).passes is not False:
            row = bug.row
            cure, links = UPGRADE if row.fixed else NOTHING, [row.link] if row.link else []
            yield Finding(key, row.kind, row.summary, cure, bug.remedy, links, sorted(answer.unknown))
    for key, entry in advisor.bounds.items():
        if entry.library == library.module and (answer := _is_violated(entry, releases_of)).passes is not False:
            summary, remedy = entry.bound.summary, f"require {entry.bound.requirement}"
            yield Finding(key, None, summary, BOUND, remedy, entry.bound.upstream, sorted(answer.unknown))


def _patch_remedy(key: str, patch: Patch, library: Library, releases_of: ReleasesOf) -> str:
    remedy = ("turn compatshim on" if patch.default else f"enable {key}") + " and retrain" * patch.changes_weights
    upgrades = cured_by_release(library.module, {key: patch.gates}, lambda each: next(iter(releases_of(each)), None))
    retrain = " and retrain" * calls_for_retraining(patch)
    return remedy + "".join(f", or upgrade to {library.module} {release}{retrain}" for release in upgrades)


def _is_violated(entry: BoundEntry, releases_of: ReleasesOf) -> Answer:
    requirement = Requirement(entry.bound.requirement)
    found = releases_of(Library(requirement.name.replace("-", "_"), [requirement.name]))
    needed = decide(entry.bound.gates, releases_of)
    if needed.passes is False or (found and all(requirement.specifier.contains(each, True) for each in found)):
        return Answer(False)
    if not found:
        return Answer(None, needed.unknown | {canonicalize_name(requirement.name)})
    # A bound's gates also say what an installer would choose for a package that is left open.
    return Answer(True) if entry.is_needed(lambda each: next(iter(releases_of(each)), None)) else needed
