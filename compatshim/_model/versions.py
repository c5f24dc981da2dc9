"""Finds a library's installed version without importing it."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.metadata import distributions
from pathlib import Path
from types import ModuleType

from .._startup.catalogues import search_path
from .declaration import Library

UNKNOWN = "unknown"
"""The version of a library that is present but doesn't say which release it is."""

_ASSIGNMENT = r"""(?m)^__version__\s*(?::\s*str\s*)?=\s*(?:version\s*=\s*)?["']([^"']+)["']"""


def installed_version(library: Library) -> str | None:
    """The version that an import would get, UNKNOWN, or None if the library is absent."""
    imported, names = sys.modules.get(library.module), tuple(library.distributions or [library.module])
    if imported is None:
        return _look_up(library.module, names, None)
    version = _look_up_once(library.module, names, imported)
    own = getattr(imported, "__dict__", {}).get("__version__")
    return own if version == UNKNOWN and isinstance(own, str) else version


def versions_for_one_report() -> Callable[[Library], str | None]:
    """An `installed_version` that reads each library's metadata once, however many patches ask."""
    found: dict[tuple[str, ...], str | None] = {}

    def version_of(library: Library) -> str | None:
        key = (library.module, *library.distributions)
        if key not in found:
            found[key] = installed_version(library)
        return found[key]

    return version_of


@cache
def _look_up_once(module: str, names: tuple[str, ...], imported: ModuleType) -> str:
    """A library that is running keeps its version, whatever is installed later."""
    origin = getattr(imported, "__dict__", {}).get("__file__") or ""
    home = os.path.dirname(os.path.dirname(origin) if os.path.basename(origin).startswith("__init__.") else origin)
    return _look_up(module, names, home) or UNKNOWN


def _look_up(module: str, names: tuple[str, ...], home: str | None) -> str | None:
    """`home` is the folder that the library was imported from, which may be the working directory."""
    entries, found = search_path(), None
    for entry in [home, *entries] if home and home not in entries else entries:
        version, package = _from_metadata(entry, names), Path(entry, module)
        if version is not None:
            return (_from_source(package) or UNKNOWN) if version == UNKNOWN else version
        if os.path.isfile(package / "__init__.py") or os.path.isfile(f"{package}.py"):
            found = _from_source(package) or UNKNOWN
            if found != UNKNOWN:  # a checkout hides any release further down the path
                return found
    return found


def _from_metadata(entry: str, names: tuple[str, ...]) -> str | None:
    for name in names:
        for distribution in distributions(name=re.sub(r"[-.]", "_", name), path=[entry]):
            with suppress(Exception):  # each Python fails on damaged metadata in its own way
                # `distribution.version` would parse the whole file, README and all, and slow down an import.
                text = next(filter(None, map(distribution.read_text, ("METADATA", "PKG-INFO", ""))))
                return str(re.findall(r"(?mi)^Version:[ \t]*(\S+)", text.partition("\n\n")[0])[0])
            return UNKNOWN
    return None


def _from_source(package: Path) -> str | None:
    for path in [*(package / name for name in ("__init__.py", "version.py", "_version.py")), Path(f"{package}.py")]:
        with suppress(OSError):
            if match := re.search(_ASSIGNMENT, path.read_text("utf-8", "replace")):
                return match.group(1)
    return None
