"""`compatshim constraints`: prints a constraints file for pip and uv."""

from __future__ import annotations

import os
from argparse import Namespace

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from .._model.bounds import BoundEntry, bounds
from .._model.catalogue import entries, patched_libraries
from .._model.declaration import Library
from .._model.requirements import names_of
from .._model.versions import installed_version
from .._pins.lines import Line, UnreadableFile
from .._pins.reading import read, refuse_conflicts
from .._pins.releases import Chooser
from .._startup import Flags
from .._startup.variables import QUOTES
from .._text import printable
from .output import CommandError, remark, say

_FILE_ENDINGS = (".txt", ".in", ".toml", ".lock", ".yml", ".yaml", ".json")


def main(arguments: Namespace) -> int:
    catalogues = Flags().catalogues
    libraries, every_bound = patched_libraries(entries(catalogues)), bounds(catalogues).values()
    if arguments.requirements:
        try:
            chooser = Chooser(_lines(arguments.requirements, libraries))
        except UnreadableFile as error:
            raise CommandError(printable(str(error))) from error
        present = {name: library for name, library in libraries.items() if chooser.installs(library)}
        needed = [each for each in every_bound if each.library in present and _is_needed(each, present, chooser)]
    else:
        present = {name: library for name, library in libraries.items() if installed_version(library)}
        needed = [entry for entry in every_bound if entry.is_needed()]
    if not present:
        where = "among these requirements" if arguments.requirements else "installed"
        remark(f"compatshim: none of the libraries that it knows is {where}")
    say(f"# Written by `compatshim constraints`. {'No patch mends these.' if needed else 'No bound is needed.'}")
    for requirement in dict.fromkeys(entry.bound.requirement for entry in needed):
        for entry in needed:
            if entry.bound.requirement == requirement:
                say(f"# {entry.id}: {' '.join(entry.bound.summary.split())}")
        say(requirement)
    return 0


def _is_needed(entry: BoundEntry, present: dict[str, Library], chooser: Chooser) -> bool:
    choices = chooser.choices(present[entry.library])
    for choice in choices:
        if choice.version is None:
            raise CommandError(printable(f"{choice.line.where} doesn't say which release of {entry.library} it is"))
    return any(True in chooser.needs(entry, str(choice.version)) for choice in choices)


def _lines(texts: list[str], libraries: dict[str, Library]) -> list[Line]:
    texts = [text.strip().strip(QUOTES) if text.strip()[:1] in QUOTES else text.strip() for text in texts]
    files = [text for text in texts if _is_file(text)]
    typed = []
    for requirement in (_parse(text) for text in texts if text not in files):
        library = libraries.get(requirement.name.lower())  # as in qlib, which is installed as pyqlib
        name = min(names_of(library)) if library else canonicalize_name(requirement.name)
        if not requirement.marker or requirement.marker.evaluate():
            typed.append(Line(name, requirement.specifier, repr(str(requirement))))
    refuse_conflicts(typed)
    return [*typed, *(line for path in files for line in read(path).lines)]


def _is_file(text: str) -> bool:
    is_there = os.path.exists(text) and not os.path.isdir(text)
    return text == "-" or is_there or (text.lower().endswith(_FILE_ENDINGS) and "@" not in text)


def _parse(text: str) -> Requirement:
    try:
        requirement = Requirement(text)
    except InvalidRequirement as error:
        raise CommandError(f"{text!r} is neither a file nor a requirement such as darts==0.30.0") from error
    if requirement.url:
        raise CommandError(
            f"{text!r} doesn't say which release it is. Give {canonicalize_name(requirement.name)}==VERSION"
        )
    return requirement
