"""Decides from installed versions whether a bug is present."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from packaging.version import InvalidVersion, Version

from ._declaration import Gate, Library
from ._versions import installed_version

AFFECTED, NOT_NEEDED, NOT_INSTALLED = "affected", "not-needed", "not-installed"


class Finding(NamedTuple):
    outcome: str
    reason: str
    is_claim: bool = True
    """False where nothing is known about the bug."""


def judge(gates: Sequence[Gate], version_of: Callable[[Library], str | None] = installed_version) -> Finding:
    """The first gate that does not pass gives the reason."""
    reasons = {}
    for gate in gates:
        finding = judge_version(gate, version_of(gate.library))
        if finding.outcome != AFFECTED and gate.alternative is not None:
            other = judge([gate.alternative], version_of)
            both = finding._replace(reason=f"{finding.reason}, and {other.reason}")
            finding = other if other.outcome == AFFECTED else both
        if finding.outcome != AFFECTED:
            return finding
        reasons[finding.reason] = True
    return Finding(AFFECTED, "; ".join(reasons))


def judge_version(gate: Gate, installed: str | None) -> Finding:
    """Compares Version objects, because specifiers treat pre-releases differently from release to release."""
    name, tested = gate.library.module, gate.library.tested
    if installed is None:
        return Finding(NOT_INSTALLED, f"{name} is not installed", False)
    try:
        version = Version(installed)
    except InvalidVersion:
        # Most likely a checkout of the main branch. The fix still checks the shape of its target.
        outcome = NOT_NEEDED if gate.fixed else AFFECTED
        return Finding(outcome, f"{name}'s version ({installed}) can't be compared, so it counts as the newest")
    release, found = Version(version.base_version), f"{name} {installed}"
    if gate.library.oldest and release < Version(gate.library.oldest):
        return Finding(NOT_NEEDED, f"{found} predates the supported releases ({gate.library.oldest} on)", False)
    if gate.since and release < Version(gate.since):
        return Finding(NOT_NEEDED, f"{found} predates the affected releases ({gate.since} on)")
    if gate.fixed and version >= Version(gate.fixed):
        return Finding(NOT_NEEDED, f"{found} has upstream's fix (from {gate.fixed})")
    if version.local and version.local.split(".")[0] in gate.except_builds:
        return Finding(NOT_NEEDED, f"{found} is a build without the bug")
    if tested and release > Version(tested):
        return Finding(AFFECTED, f"{found} is newer than any tested ({tested})")
    return Finding(AFFECTED, f"{found} is affected")


def describe(gate: Gate) -> str:
    since = gate.since or gate.library.oldest
    if since and gate.fixed:
        releases = f"{since} and later, fixed in {gate.fixed}"
    elif gate.fixed:
        releases = f"before {gate.fixed}"
    else:
        releases = f"{since} and later" if since else "(every release)"
    builds = "".join(f", except +{label} builds" for label in gate.except_builds)
    alternative = f", or {describe(gate.alternative)}" if gate.alternative else ""
    return f"{gate.library.module} {releases}{builds}{alternative}"
