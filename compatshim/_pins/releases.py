"""Works out which releases an installer would choose for a file's lines."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import product
from operator import and_
from typing import NamedTuple

from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from .._model.bounds import BoundEntry
from .._model.declaration import Library, every_gate
from .._model.requirements import names_of, newest_in
from .lines import Line


class Choice(NamedTuple):
    """One release that some platform or group gets."""

    version: str | None
    """None if the file doesn't tell."""
    line: Line
    allows: SpecifierSet | None
    """All that the lines ask of it."""

    @property
    def is_range(self) -> bool:
        """Whether the file would allow another."""
        is_exact = (each.operator in ("==", "===") and not each.version.endswith("*") for each in self.allows or ())
        return self.version is not None and not any(is_exact)


class Chooser:
    """It knows the file's own limits, and not those that packages set on one another."""

    def __init__(self, lines: Iterable[Line]) -> None:
        self._by_name: dict[str | None, list[Line]] = {}
        self._chosen: dict[tuple[str, ...], list[Choice]] = {}
        for line in lines:
            self._by_name.setdefault(line.name, []).append(line)

    def lines_of(self, library: Library) -> list[Line]:
        """Under any of its names."""
        names = names_of(library) | set(map(canonicalize_name, library.conda_names))
        guessed = [line for line in self._by_name.get(canonicalize_name(library.module), ()) if line.is_guess]
        return list(
            dict.fromkeys([*(line for name in sorted(names) for line in self._by_name.get(name, ())), *guessed])
        )

    def installs(self, library: Library) -> bool:
        """Whether more than a constraint names it."""
        return any(not line.is_constraint for line in self.lines_of(library))

    def choices(self, library: Library) -> list[Choice]:
        """Each distinct release."""
        key = (library.module, *library.distributions)
        if key not in self._chosen:
            found = {each.version: each for each in reversed(_choose(self.lines_of(library), library))}
            self._chosen[key] = list(reversed(found.values()))
        return self._chosen[key]

    def needs(self, bound: BoundEntry, version: str) -> set[bool]:
        """Whether a bound is needed beside this release of its library, for each way to choose the other packages."""
        others = {gate.library.module: gate.library for gate in every_gate(bound.bound.gates)}
        others.pop(bound.library, None)
        outcomes = set()
        options: list[Sequence[Choice | None]] = [self.choices(library) or (None,) for library in others.values()]
        for chosen in product(*options):
            newest = {name: each.version for name, each in zip(others, chosen) if each}
            # A bound's gates also say what the library's own requirements make of a package that is left open.
            pinned = {name: each.version for name, each in zip(others, chosen) if each and not each.is_range}
            outcomes.add(any(_is_needed(bound, {**each, bound.library: version}) for each in (newest, pinned)))
        return outcomes


def _is_needed(bound: BoundEntry, versions: dict[str, str | None]) -> bool:
    return bound.is_needed(lambda library: versions.get(library.module))


def _choose(lines: list[Line], library: Library) -> list[Choice]:
    everywhere = [line for line in lines if not line.is_conditional]
    somewhere = [line for line in lines if line.is_conditional]
    choices = [_one_for([line, *everywhere], library) for line in somewhere]
    # With markers, the plain lines alone hold on the other platforms.
    if everywhere and (not somewhere or any(not line.is_constraint for line in everywhere)):
        choices.insert(0, _one_for(everywhere, library))
    # Lines that no one release meets are for separate installs, such as conda's and then pip's.
    return [each for each in choices if each] or [each for line in lines if (each := _one_for([line], library))]


def _one_for(lines: list[Line], library: Library) -> Choice | None:
    first = min(lines, key=lambda line: (line.is_constraint, line.wheel is None, not line.allows))
    allows = reduce(and_, (line.allows for line in lines if line.allows), SpecifierSet())
    if not allows and any(line.allows is None for line in lines):
        return Choice(None, first, None)
    version = newest_in(allows, library.releases)
    return None if version is None else Choice(version, first, allows)
