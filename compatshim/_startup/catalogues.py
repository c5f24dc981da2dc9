"""Finds the catalogues and their patches from folder names alone, without running any of their code."""

import os
import sys

from . import is_starting_up
from .cpython import find_elsewhere
from .flags import ID_VARIABLES, QUOTES, Flags, builtin_root, warn

ENTRY_POINT_GROUP = "compatshim.catalogues"
CARRIED = "compatshim_team_"
"""Starts the name of the copy of a team's catalogue that a fork brings. The original counts first."""


class Catalogues:
    """Our own catalogue, those on COMPATSHIM_PATH, and those of installed packages."""

    def __init__(self, roots: "dict[str, str | None]") -> None:
        self.roots = roots
        """Each catalogue's folder, and the package that it is imported as if it has a name of its own."""
        self._homes = [root + os.sep + library for root in roots for library in _subfolders(root)]
        self.watched: dict[str, set[str]] = {}
        """By top-level package: the libraries whose patches may target it."""
        for home in self._homes:
            for package in (os.path.basename(home), *also_watched(home)):
                self.watched.setdefault(package, set()).add(os.path.basename(home))
        self._folders: dict[str, str] | None = None

    @property
    def folders(self) -> dict[str, str]:
        """Each patch's folder, by its id. Listed when first needed, since most programs import no patched library."""
        if self._folders is None:
            found: dict[str, str] = {}
            for home in self._homes:
                for name in _subfolders(home):
                    patch_id = f"{os.path.basename(home)}.{name}".lower().replace("-", "_")
                    is_copy = home.rsplit(os.sep, 2)[1].startswith(CARRIED)
                    if found.setdefault(patch_id, home + os.sep + name) != home + os.sep + name and not is_copy:
                        warn(f"ignoring {home}{os.sep}{name}: the id {patch_id} belongs to {found[patch_id]}")
            self._folders = found
        return self._folders

    def named(self, patterns: list[str]) -> list[str]:
        """The ids that these ids and globs match."""
        return [patch_id for pattern in patterns for patch_id in self._matching(pattern)]

    def _matching(self, pattern: str) -> list[str]:
        if pattern in self.folders:
            return [pattern]
        prefix = pattern[:-1]
        if pattern.endswith("*") and not any(char in prefix for char in "*?["):
            return [patch_id for patch_id in self.folders if patch_id.startswith(prefix)]
        from fnmatch import fnmatchcase  # loads `re`, so the usual forms above do without it

        return [patch_id for patch_id in self.folders if fnmatchcase(patch_id, pattern)]


def also_watched(home: str) -> list[str]:
    """The other packages that the patches in a library's folder may target. A script may import those first."""
    try:
        with open(home + os.sep + "also_watch.txt", "rb", buffering=0) as file:
            return file.read().decode(errors="replace").lstrip("\ufeff").split()
    except OSError:
        return []


def list_catalogues(flags: Flags) -> Catalogues:
    """Every catalogue. It warns of ids in the flags that match nothing."""
    roots = _roots_on_path(flags)
    for package in sorted(_declared_packages(), key=lambda name: name.startswith(CARRIED)):
        top, *parts = package.split(".")
        folders = [
            os.path.join(each, *parts)
            for each in getattr(find_elsewhere(top), "submodule_search_locations", None) or ()
        ]
        if folder := next(filter(os.path.isdir, folders), None):
            roots[folder] = package
        elif not is_starting_up():
            warn(f"ignoring the {ENTRY_POINT_GROUP} entry point {package!r}: there is no such package")
    catalogues = Catalogues(roots)
    if not is_starting_up():
        _warn_of_unknown_ids(flags, catalogues)
    return catalogues


def check_early(flags: Flags) -> None:
    """Warn of bad values as Python starts. An id that an installed catalogue may have waits until those are listed."""
    catalogues = Catalogues(_roots_on_path(flags))
    patterns = flags.enable + flags.disable + flags.only
    if not all(catalogues.named([pattern]) for pattern in patterns) and not _declared_packages():
        _warn_of_unknown_ids(flags, catalogues)


def _warn_of_unknown_ids(flags: Flags, catalogues: Catalogues) -> None:
    for name, patterns in zip(ID_VARIABLES, (flags.enable, flags.disable, flags.only)):
        for pattern in patterns:
            if not catalogues.named([pattern]):
                from .._errors import unknown_patch

                warn(f"{name}: {unknown_patch(pattern, list(catalogues.folders))}")


def _roots_on_path(flags: Flags) -> "dict[str, str | None]":
    roots: dict[str, str | None] = {builtin_root(): "compatshim.patches"}
    for entry in filter(None, (entry.strip().strip(QUOTES) for entry in flags.path.split(os.pathsep))):
        root = os.path.normpath(os.path.expanduser(entry))
        if not os.path.isabs(root):  # it would run code from whatever the working directory is
            warn(f"ignoring {entry!r} in COMPATSHIM_PATH: give an absolute path")
        elif (meant := _catalogue_near(root)) != root:
            warn(f"ignoring {entry!r} in COMPATSHIM_PATH: a catalogue holds LIBRARY/NAME/fix.py, so give {meant}")
        else:
            roots.setdefault(root, None)
    return roots


def _catalogue_near(folder: str) -> str:
    """The folder two levels above the nearest fix.py. For a catalogue, that is itself."""
    levels = [[folder]]
    for _ in range(3):
        levels.append([parent + os.sep + name for parent in levels[-1] for name in _subfolders(parent)[:50]][:200])
        if len(levels) == 3 and any(os.path.isfile(each + os.sep + "fix.py") for each in levels[2]):
            return folder
    patches = (each for level in levels for each in level if os.path.isfile(each + os.sep + "fix.py"))
    return next((os.path.dirname(os.path.dirname(patch)) for patch in patches), folder)


def _subfolders(folder: str) -> list[str]:
    try:
        with os.scandir(folder) as entries:
            return sorted([entry.name for entry in entries if entry.name[0] not in "_." and entry.is_dir()])
    except OSError as error:
        warn(f"ignoring the catalogue folder {folder}: {error.strerror}")
        return []


def search_path() -> list[str]:
    """`sys.path` without the working directory, unless that is a site folder or PYTHONPATH names it."""
    try:
        working = os.getcwd()
        named = [os.path.abspath(entry) for entry in os.environ.get("PYTHONPATH", "").split(os.pathsep) if entry]
    except OSError:  # the working directory was deleted
        working, named = "", []
    entries = [entry or working for entry in sys.path if isinstance(entry, str)]
    return [
        entry
        for entry in dict.fromkeys(entries)
        if os.path.isabs(entry) and (entry != working or entry.endswith("-packages") or entry in named)
    ]


def _declared_packages() -> list[str]:
    """The packages that entry points name. importlib.metadata would cost five times a bare start, in every program."""
    packages = []
    for entry in search_path():
        try:
            records = sorted(name for name in os.listdir(entry) if name.endswith((".dist-info", ".egg-info")))
        except OSError:
            continue
        for path in (os.path.join(entry, record, "entry_points.txt") for record in records):
            if os.access(path, os.R_OK):
                with open(path, "rb", buffering=0) as file:
                    section = file.read().partition(f"[{ENTRY_POINT_GROUP}]".encode())[2].partition(b"\n[")[0]
                lines = section.decode(errors="replace").splitlines()
                packages += [line.partition("=")[2].strip() for line in lines if "=" in line and line[0] not in "#;"]
    return packages
