"""Decides from installed versions whether a bug is present."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from importlib import import_module
from typing import NamedTuple, Optional

from packaging.version import InvalidVersion, Version

from .catalogue import Entry
from .declaration import AnyOf, Condition, Gate, Library, Patch
from .index import Outline
from .versions import installed_version

AFFECTED, NOT_NEEDED, NOT_INSTALLED = "affected", "not-needed", "not-installed"
VersionOf = Callable[[Library], Optional[str]]
_parse = lru_cache(maxsize=512)(Version)


class Finding(NamedTuple):
    """What the gates say about this environment."""

    outcome: str
    reason: str
    is_known: bool = True
    """False where nothing is known about the bug."""


def judge(gates: Sequence[Condition], version_of: VersionOf = installed_version) -> Finding:
    """Whether all these gates pass. The first that does not gives the reason."""
    reasons = {}
    for gate in gates:
        finding = _judge_one(gate, version_of)
        if finding.outcome != AFFECTED:
            return finding
        reasons.update(dict.fromkeys(finding.reason.split("; ")))
    return Finding(AFFECTED, "; ".join(reasons))


def judge_patch(patch: Patch, version_of: VersionOf = installed_version) -> Finding:
    """Whether the patch applies: its gates pass, and the packages that its fix needs are installed."""
    finding = judge(patch.gates, version_of)
    missing = missing_requirements(patch, version_of) if finding.outcome == AFFECTED else []
    return judge_version(Gate(missing[0]), None) if missing else finding


def is_plainly_outside(entry: Entry, outline: Outline) -> bool:
    """Whether the running release is outside an indexed patch's range. False leaves it to the gates."""
    if entry.package != "compatshim.patches" or not (outline.since or outline.fixed):
        return False
    if (library := _described_library(entry.library)) is None:
        return False
    return _is_outside(library.module, library.oldest, outline.since, outline.fixed, installed_version(library))


@cache
def _described_library(name: str) -> Library | None:
    described = vars(import_module(f"compatshim.patches.{name}")).values()
    return next((each for each in described if isinstance(each, Library) and each.module == name), None)


@cache
def _is_outside(name: str, oldest: str | None, since: str, fixed: str, installed: str | None) -> bool:
    return judge_version(Gate(Library(name, oldest=oldest), since or None, fixed or None), installed)[0] == NOT_NEEDED


def missing_requirements(patch: Patch, version_of: VersionOf = installed_version) -> list[Library]:
    """The packages that its fix needs, and that are not installed."""
    return [library for library in patch.requires if version_of(library) is None]


def _choices(gate: Condition) -> Sequence[Condition]:
    """The gates of which one must pass, or none if `gate` offers no choice."""
    return gate.gates if isinstance(gate, AnyOf) else ()


def _judge_one(gate: Condition, version_of: VersionOf) -> Finding:
    findings = []
    for choice in _choices(gate):
        findings.append(_judge_one(choice, version_of))
        if findings[-1].outcome == AFFECTED:
            return findings[-1]
    if findings:  # a choice that could be judged says more than one whose library is absent
        judged = next((finding for finding in findings if finding.is_known), findings[0])
        return judged._replace(reason=", and ".join(dict.fromkeys(finding.reason for finding in findings)))
    return judge_version(gate, version_of(gate.library)) if isinstance(gate, Gate) else judge(gate.gates, version_of)


def _is_placeholder(version: Version, gate: Gate) -> bool:
    """Whether a build that found no tags, as in a shallow clone, made this version up."""
    known = [_parse(each) for each in (gate.since, gate.fixed, gate.library.oldest, gate.library.tested) if each]
    looks_made_up = version < _parse("0.1.1") and version.is_devrelease
    return not any(version.release) or (looks_made_up and all(each > _parse("0.2") for each in known))


def judge_version(gate: Gate, installed: str | None) -> Finding:
    """Whether one version passes one gate.

    It compares Version objects, because specifiers treat pre-releases differently from one packaging to the next.
    """
    name, tested = gate.library.module, gate.library.tested
    if installed is None:
        return Finding(AFFECTED if gate.or_absent else NOT_INSTALLED, f"{name} is not installed", gate.or_absent)
    try:
        version: Version | None = _parse(installed)
    except InvalidVersion:
        version = None
    if version is None or _is_placeholder(version, gate):
        # Most likely a checkout of the main branch. The fix still checks the shape of its target.
        outcome = NOT_NEEDED if gate.fixed else AFFECTED
        return Finding(outcome, f"{name}'s version ({installed}) can't be compared, so it counts as the newest")
    release, found = _parse(version.base_version), f"{name} {installed}"
    if gate.library.oldest and release < _parse(gate.library.oldest):
        return Finding(NOT_NEEDED, f"{found} predates the supported releases ({gate.library.oldest} on)", False)
    if gate.since and release < _parse(gate.since):
        return Finding(NOT_NEEDED, f"{found} predates the affected releases ({gate.since} on)")
    if gate.fixed and version >= _parse(gate.fixed):
        return Finding(NOT_NEEDED, f"{found} has upstream's fix (from {gate.fixed})")
    if version.local and version.local.split(".")[0] in gate.except_builds:
        return Finding(NOT_NEEDED, f"{found} is a build without the bug")
    if tested and release > _parse(tested):
        return Finding(AFFECTED, f"{found} is newer than any tested ({tested})")
    return Finding(AFFECTED, f"{found} is affected")


def describe(gate: Condition) -> str:
    """The releases that pass, in words."""
    if choices := _choices(gate):
        return ", or ".join(map(_describe_part, choices))
    if not isinstance(gate, Gate):
        return " with ".join(map(_describe_part, gate.gates))
    since = gate.since or gate.library.oldest
    if since and gate.fixed:
        releases = f"{since} and later, fixed in {gate.fixed}"
    elif gate.fixed:
        releases = f"before {gate.fixed}"
    else:
        releases = f"{since} and later" if since else "(every release)"
    builds = "".join(f", except +{label} builds" for label in gate.except_builds)
    return f"{gate.library.module} {releases}{builds}{' or absent' * gate.or_absent}"


def _describe_part(gate: Condition) -> str:
    return describe(gate) if isinstance(gate, Gate) else f"({describe(gate)})"
