"""Works out which bugs an upgrade of their library would cure."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from packaging.version import Version

from .declaration import Condition, every_gate
from .gates import AFFECTED, VersionOf, judge

Bugs = Mapping[str, Sequence[Condition]]
"""The gates of one library's bugs, by id."""


def cured_by_release(module: str, bugs: Bugs, version_of: VersionOf) -> dict[str, list[str]]:
    """For each release that cures more of these bugs than every earlier one, oldest first: all that it cures."""
    gates = [gate for conditions in bugs.values() for gate in every_gate(conditions) if gate.library.module == module]
    present = {key: each for key, each in bugs.items() if judge(each, version_of).outcome == AFFECTED}
    found: dict[str, list[str]] = {}
    for version in sorted({Version(gate.fixed) for gate in gates if gate.fixed}):
        release = f"{version}.0" if len(version.release) == 2 else str(version)
        cured = [key for key, each in present.items() if _is_cured(each, module, release, version_of)]
        if len(cured) > max(map(len, found.values()), default=0):
            found[release] = cured
    return found


def _is_cured(conditions: Sequence[Condition], module: str, release: str, version_of: VersionOf) -> bool:
    """An older release may be free of the bug too, but is no upgrade."""
    own = [gate for gate in every_gate(conditions) if gate.library.module == module]
    if not any(gate.fixed and Version(gate.fixed) <= Version(release) for gate in own):
        return False
    return judge(conditions, lambda each: release if each.module == module else version_of(each)).outcome != AFFECTED
