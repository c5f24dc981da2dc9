"""Turns requirements into the releases that an installer would choose for them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version

from .declaration import Library

_LATEST = 9999


def names_of(library: Library) -> set[str]:
    """The normalised names that a library is installed under."""
    return {canonicalize_name(name) for name in library.distributions or [library.module]}


def _candidates(allowed: SpecifierSet) -> Iterator[Version]:
    """The versions that a specifier names, and a stand-in for the last release of each series near them."""
    yield Version(str(_LATEST))
    for clause in allowed:
        try:
            named = Version(clause.version.removesuffix(".*"))
        except InvalidVersion:  # after ===
            continue
        yield named
        for length in range(1, len(named.release) + 1):
            *series, last = named.release[:length]
            for number in {last, max(last - 1, 0)}:
                yield Version(".".join(map(str, [*series, number, _LATEST])))


def newest_allowed(requirements: Iterable[Requirement]) -> dict[str, str]:
    """By normalised name, the newest version that these allow. Raises ValueError if they allow none."""
    combined: dict[str, SpecifierSet] = {}
    for requirement in requirements:
        name = canonicalize_name(requirement.name)
        combined[name] = combined.get(name, SpecifierSet()) & requirement.specifier
    newest = {}
    for package, allowed in combined.items():
        fitting = [version for version in _candidates(allowed) if allowed.contains(version, prereleases=True)]
        if not fitting:
            raise ValueError(f"no release of {package} can be {allowed}")
        newest[package] = str(max(fitting))
    return newest
