"""`compatshim constraints`: prints a constraints file for pip and uv."""

from __future__ import annotations

from argparse import Namespace

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from .._model.bounds import bounds
from .._model.catalogue import entries, patched_libraries
from .._model.declaration import Library
from .._model.gates import VersionOf
from .._model.requirements import names_of, newest_allowed
from .._model.versions import installed_version
from .._startup import Flags
from .._startup.variables import QUOTES
from .output import CommandError, remark, say


def main(arguments: Namespace) -> int:
    catalogues = Flags().catalogues
    wanted = [each for each in map(_parse, arguments.requirements) if not each.marker or each.marker.evaluate()]
    version_of = _chosen_for(wanted) if arguments.requirements else installed_version
    if all(version_of(library) is None for library in patched_libraries(entries(catalogues)).values()):
        where = "among these requirements" if arguments.requirements else "installed"
        remark(f"compatshim: none of the libraries that it knows is {where}")
    needed = [entry for entry in bounds(catalogues).values() if entry.is_needed(version_of)]
    say(f"# Written by `compatshim constraints`. {'No patch mends these.' if needed else 'No bound is needed.'}")
    for requirement in dict.fromkeys(entry.bound.requirement for entry in needed):
        for entry in needed:
            if entry.bound.requirement == requirement:
                say(f"# {entry.id}: {' '.join(entry.bound.summary.split())}")
        say(requirement)
    return 0


def _parse(text: str) -> Requirement:
    try:
        requirement = Requirement(text.strip().strip(QUOTES) if text.strip()[:1] in QUOTES else text.strip())
    except InvalidRequirement as error:
        raise CommandError(f"{text!r} is not a requirement such as darts==0.30.0") from error
    if requirement.url:
        raise CommandError(
            f"{text!r} doesn't say which release it is. Give {canonicalize_name(requirement.name)}==VERSION"
        )
    return requirement


def _chosen_for(requirements: list[Requirement]) -> VersionOf:
    try:
        newest = newest_allowed(requirements)
    except ValueError as error:
        raise CommandError(str(error)) from error

    def version_of(library: Library) -> str | None:
        names = [*sorted(names_of(library)), canonicalize_name(library.module)]
        return next((newest[name] for name in names if name in newest), None)

    return version_of
