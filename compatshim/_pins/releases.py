"""Works out which releases an installer would choose for a file's lines."""

from __future__ import annotations

from collections.abc import Iterable
from functools import reduce
from operator import and_
from typing import NamedTuple

from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from .._model.bounds import BoundEntry
from .._model.declaration import Library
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
        return [line for name in sorted(names) for line in self._by_name.get(name, ())]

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

    def needs(self, bound: BoundEntry, own: dict[str, str | None]) -> bool:
        """Whether a bound is needed beside these releases. Its gates also say what a package left open comes to."""

        def version_of(library: Library, is_open: bool) -> str | None:
            choices = self.choices(library)
            if library.module in own or not choices:
                return own.get(library.module)
            return None if is_open and choices[0].is_range else choices[0].version

        return bound.is_needed(lambda each: version_of(each, False)) or bound.is_needed(
            lambda each: version_of(each, True)
        )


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
