"""Loads a patch's declaration and its fix from their folder."""

from __future__ import annotations

import importlib
import os
import re
import sys
import zlib
from collections.abc import Iterable
from contextlib import suppress
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from types import ModuleType
from typing import NamedTuple

from .._errors import PatchError, describe
from .._startup.catalogues import Catalogues, also_watched
from .declaration import Library, Patch, check, every_gate


class Entry(NamedTuple):
    """One patch in a catalogue. Its code runs only when it is loaded."""

    id: str
    folder: str
    home: str
    """The folder of its library, which holds it or its topic."""
    package: str | None
    """The name that its catalogue is imported under. None for a folder on COMPATSHIM_PATH."""

    @property
    def library(self) -> str:
        """The import name of the library that it patches."""
        return self.home.rpartition(os.sep)[2]

    @property
    def topic(self) -> str:
        """The folder that it lies in, or "other" if that is its library's."""
        return os.path.dirname(self.folder)[len(self.home) + 1 :] or "other"

    @property
    def module(self) -> str:
        """The name that its folder is imported under."""
        return f"{_package_name(os.path.dirname(self.home), self.package)}.{self._within_catalogue}"

    @property
    def _within_catalogue(self) -> str:
        return self.library + self.folder[len(self.home) :].replace(os.sep, ".")

    def load_declaration(self, check_patterns: bool = False) -> Patch:
        """Raises PatchError, naming the folder, if the declaration is broken.

        check_patterns: also raise for a bad regular expression. An import leaves that out, to stay quick.
        """
        try:
            declared = getattr(self._import(), "PATCH", None)
            patch = check(declared, self.library, also_watched(self.home))
            if check_patterns:
                for pattern in (*(symptom.pattern for symptom in patch.symptoms), *patch.reproducer.fails_with):
                    re.compile(pattern)
        except (Exception, SystemExit) as error:
            raise PatchError(f"the declaration in {self.folder} is broken: {describe(error)}") from error
        return patch

    def load_fix(self) -> ModuleType:
        """Its `fix.py`, which may import the library."""
        return self._import(".fix")

    def _import(self, submodule: str = "") -> ModuleType:
        return import_from_catalogue(os.path.dirname(self.home), self.package, self._within_catalogue + submodule)


def _package_name(root: str, package: str | None) -> str:
    return package or f"_compatshim_path_{zlib.crc32(os.fsencode(root)):08x}"


def import_from_catalogue(root: str, package: str | None, name: str) -> ModuleType:
    """The module `name` in the catalogue whose folder is `root`."""
    if package is None:  # a package of its own lets a team's patches import one another relatively
        package = _package_name(root, package)
        spec = ModuleSpec(package, None, is_package=True)
        spec.submodule_search_locations = [root]
        sys.modules.setdefault(package, module_from_spec(spec))
    return importlib.import_module(f"{package}.{name}")


def entries(catalogues: Catalogues) -> dict[str, Entry]:
    """Every patch, by its id."""
    folders, homes = catalogues.folders, catalogues.homes
    return {
        patch_id: Entry(patch_id, folder, homes[patch_id], catalogues.roots[homes[patch_id].rpartition(os.sep)[0]])
        for patch_id, folder in folders.items()
    }


def declarations(catalogue: Iterable[Entry]) -> dict[str, Patch]:
    """The declarations that load, by id."""
    found = {}
    for entry in catalogue:
        with suppress(PatchError):
            found[entry.id] = entry.load_declaration(check_patterns=True)
    return found


def own_library(entry: Entry, patch: Patch) -> Library:
    """The library that a patch is for, as its gates describe it."""
    named = (gate.library for gate in every_gate(patch.gates) if gate.library.module == entry.library)
    return next(named, Library(entry.library))


def patched_libraries(catalogue: dict[str, Entry]) -> dict[str, Library]:
    """The libraries that have patches, by import name.

    The first catalogue to describe one counts, with the oldest release that any of its patches supports.
    """
    found: dict[str, Library] = {}
    homes: dict[str, str] = {}
    for key, patch in declarations(catalogue.values()).items():
        entry = catalogue[key]
        library = own_library(entry, patch)
        first = found.setdefault(entry.library, library)
        if homes.setdefault(entry.library, entry.home) == entry.home and _numbers(library) < _numbers(first):
            found[entry.library] = first._replace(oldest=library.oldest)
    return found


def _numbers(library: Library) -> list[int]:
    return list(map(int, re.findall(r"\d+", library.oldest or "")))
