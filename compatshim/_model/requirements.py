"""Turns requirements into the releases that an installer would choose for them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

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


def newest_in(allowed: SpecifierSet, known: Sequence[str] = ()) -> str | None:
    """The newest release that a range allows, or None if it allows none.

    Where `known` doesn't name that release, a stand-in such as 1.2.9999 passes the same gates as it does.
    """
    fitting = [version for version in _candidates(allowed) if allowed.contains(version, prereleases=True)]
    if not fitting:
        return None
    newest, releases = max(fitting), sorted(map(Version, known))
    series = newest.release[:-1] if newest.release[-1] == _LATEST else None
    for release in reversed(releases):
        is_last_of_all = release == releases[-1] and release < newest and not newest.local
        if allowed.contains(release) and (is_last_of_all or release.release[: len(series or ())] == series):
            return str(release)
    return str(newest)


def as_shown(version: str) -> str:
    """With * in place of a stand-in's last number."""
    return re.sub(rf"\b{_LATEST}$", "*", version)
