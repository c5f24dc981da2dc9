"""Finds a library's installed version without importing it.

This runs inside the user's import, where importlib.metadata would cost more than everything else together.
"""

from __future__ import annotations

import os
import re
import sys

from ._declaration import Library

UNKNOWN = "unknown"
"""The version of a library that is present but doesn't say which release it is."""

_of_imported: dict[tuple[str, ...], tuple[object, str]] = {}


def installed_version(library: Library) -> str | None:
    """The version that an import would get, UNKNOWN, or None if the library is absent."""
    key, imported = (library.module, *library.distributions), sys.modules.get(library.module)
    if imported is not None and _of_imported.get(key, [None])[0] is imported:
        return _of_imported[key][1]
    version = _look_up(library, imported)
    if imported is not None and version not in (None, UNKNOWN):  # what is running stays, whatever is installed later
        _of_imported[key] = imported, str(version)
    return version


def _look_up(library: Library, imported: object) -> str | None:
    names = [_normalise(name) for name in library.distributions or [library.module]]
    present = imported is not None
    for entry in _search_path(imported):
        version = _from_metadata(entry, names)
        package = os.path.join(entry, library.module)
        if version is not None:
            return (_from_source(package) or UNKNOWN) if version == UNKNOWN else version
        if os.path.isfile(os.path.join(package, "__init__.py")) or os.path.isfile(package + ".py"):
            present = True
            version = _from_source(package)  # a checkout, which hides any release further down the path
            if version is not None:
                return version
    version = getattr(imported, "__dict__", {}).get("__version__")
    return version if isinstance(version, str) else UNKNOWN if present else None


def _search_path(imported: object) -> list[str]:
    """sys.path without the working directory, unless PYTHONPATH names it or the library came from there."""
    try:
        working = os.getcwd()
    except OSError:
        working = ""
    origin = getattr(imported, "__dict__", {}).get("__file__") or ""
    home = os.path.dirname(origin)
    if os.path.basename(origin).startswith("__init__."):
        home = os.path.dirname(home)
    entries = [entry or working for entry in sys.path if isinstance(entry, str)]
    entries = [entry for entry in entries if os.path.isabs(entry) and _allowed(entry, working, home)]
    return entries if not home or home in entries else [home, *entries]


def _allowed(entry: str, working: str, home: str) -> bool:
    if entry != working or entry == home or entry.endswith("-packages"):
        return True
    return entry in [os.path.abspath(named) for named in os.environ.get("PYTHONPATH", "").split(os.pathsep) if named]


def _normalise(name: str) -> str:
    return name.lower().replace("-", "_").replace(".", "_")


def _from_metadata(entry: str, names: list[str]) -> str | None:
    try:
        children = os.listdir(entry)
    except OSError:
        return None
    starts = tuple({start for name in names for start in (name[:1], name[:1].upper())})
    candidates = [
        child for child in children if child.startswith(starts) and child.endswith((".dist-info", ".egg-info"))
    ]
    records = {_normalise(child.rpartition(".")[0].partition("-")[0]): child for child in sorted(candidates)}
    for name in names:
        if name in records:
            record = os.path.join(entry, records[name])
            files = [os.path.join(record, "METADATA"), os.path.join(record, "PKG-INFO"), record]
            return _search(files, r"(?m)^Version:[ \t]*(\S+)") or UNKNOWN
    return None


def _from_source(package: str) -> str | None:
    files = [os.path.join(package, name) for name in ("__init__.py", "version.py", "_version.py")]
    pattern = r"""(?m)^__version__\s*(?::\s*str\s*)?=\s*(?:version\s*=\s*)?["']([^"']+)["']"""
    return _search([*files, package + ".py"], pattern)


def _search(files: list[str], pattern: str) -> str | None:
    for path in files:
        try:
            with open(path, encoding="utf-8", errors="replace") as file:
                match = re.search(pattern, file.read(65536))
        except OSError:
            continue
        if match:
            return match.group(1)
    return None
