"""Finds the catalogues and their patches from folder names alone, without running any of their code."""

import os
import sys

from .cpython import find_elsewhere
from .variables import ID_VARIABLES, QUOTES, builtin_root, is_starting_up, warn

ENTRY_POINT_GROUP = "compatshim.catalogues"
CARRIED = "compatshim_team_"
"""Starts the name of the copy of a team's catalogue that a fork brings. The original counts first."""
RUNNERS = ("ray", "distributed", "mlflow")
"""Packages that are watched although no patch targets them, because they run the user's models in other processes."""
Patterns = tuple[list[str], list[str], list[str]]
"""The ids and globs in each of ID_VARIABLES."""


class Catalogues:
    """Our own catalogue, those on COMPATSHIM_PATH, and those of installed packages."""

    def __init__(self, roots: "dict[str, str | None]") -> None:
        self.roots = roots
        """Each catalogue's folder, and the package that it is imported as if it has a name of its own."""
        self._homes = [root + os.sep + library for root in roots for library in _subfolders(root)]
        self.watched: dict[str, set[str]] = {package: set() for package in RUNNERS}
        """By top-level package: the libraries whose patches may target it."""
        for home in self._homes:
            for package in (os.path.basename(home), *also_watched(home)):
                self.watched.setdefault(package, set()).add(os.path.basename(home))
        self._folders: dict[str, str] | None = None
        self.homes: dict[str, str] = {}
        """The folder of each patch's library, by its id. Reading `folders` fills it."""

    @property
    def folders(self) -> dict[str, str]:
        """Each patch's folder, by its id. Listed when first needed, since most programs import no patched library."""
        if self._folders is None:
            found: dict[str, str] = {}
            for home in self._homes:
                _, catalogue, library = home.rsplit(os.sep, 2)
                for name, folder in sorted(_patches_in(home)):
                    patch_id = f"{library}.{name}".lower().replace("-", "_")
                    if found.setdefault(patch_id, folder) == folder:
                        self.homes[patch_id] = home
                    elif not catalogue.startswith(CARRIED):
                        warn(f"ignoring {folder}: the id {patch_id} belongs to {found[patch_id]}")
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


def _patches_in(home: str) -> list[tuple[str, str]]:
    """The name and folder of each of a library's patches. They lie in its folder, or one level down, in a topic's."""
    found = []
    for name in _subfolders(home):
        folder = home + os.sep + name
        inner = [] if _has_fix(folder) else [(each, folder + os.sep + each) for each in _subfolders(folder)]
        found += inner if any(_has_fix(each) for _, each in inner) else [(name, folder)]
    return [(name, folder) for name, folder in found if _has_fix(folder) or not _is_left_over(folder)]


def _is_left_over(folder: str) -> bool:
    """Whether it holds no source. Git and installers leave such a folder of bytecode behind when a patch moves."""
    return not any(name.endswith(".py") for _, _, names in os.walk(folder) for name in names)


def _has_fix(folder: str) -> bool:
    return os.access(folder + os.sep + "fix.py", os.F_OK)


def also_watched(home: str) -> list[str]:
    """The other packages that the patches in a library's folder may target. A script may import those first."""
    try:
        with open(home + os.sep + "also_watch.txt", "rb", buffering=0) as file:
            return file.read().decode(errors="replace").lstrip("\ufeff").split()
    except OSError:
        return []


def list_catalogues(path: str, patterns: Patterns) -> Catalogues:
    """Every catalogue. It warns of ids in the flags that match nothing."""
    roots = _roots_on_path(path)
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
        _warn_of_unknown_ids(patterns, catalogues)
    return catalogues


def check_early(path: str, patterns: Patterns) -> None:
    """Warn of bad values as Python starts. An id that an installed catalogue may have waits until those are listed."""
    catalogues = Catalogues(_roots_on_path(path))
    if not all(catalogues.named([pattern]) for each in patterns for pattern in each) and not _declared_packages():
        _warn_of_unknown_ids(patterns, catalogues)


def _warn_of_unknown_ids(patterns: Patterns, catalogues: Catalogues) -> None:
    for name, given in zip(ID_VARIABLES, patterns):
        for pattern in given:
            if not catalogues.named([pattern]):
                from .._errors import unknown_patch

                warn(f"{name}: {unknown_patch(pattern, list(catalogues.folders))}")


def _roots_on_path(path: str) -> "dict[str, str | None]":
    roots: dict[str, str | None] = {builtin_root(): "compatshim.patches"}
    for entry in filter(None, (entry.strip().strip(QUOTES) for entry in path.split(os.pathsep))):
        root = os.path.normpath(os.path.expanduser(entry))
        if not os.path.isabs(root):  # it would run code from whatever the working directory is
            warn(f"ignoring {entry!r} in COMPATSHIM_PATH: give an absolute path")
        elif (meant := _catalogue_near(root)) != root:
            warn(f"ignoring {entry!r} in COMPATSHIM_PATH: a catalogue holds LIBRARY/NAME/fix.py, so give {meant}")
        else:
            roots.setdefault(root, None)
    return roots


def _catalogue_near(folder: str) -> str:
    """The catalogue that was probably meant: `folder` itself, or the one two levels above the nearest fix.py."""
    levels = [[folder]]
    for _ in range(3):
        levels.append([parent + os.sep + name for parent in levels[-1] for name in _subfolders(parent)[:50]][:200])
        if len(levels) == 3 and any(map(_has_fix, levels[2])):
            return folder
    patch = next((each for level in levels for each in level if _has_fix(each)), None)
    if patch is None or (patch in levels[3] and _targets_library(patch, patch.rsplit(os.sep, 3)[1])):
        return folder
    return patch.rsplit(os.sep, 2)[0]


def _targets_library(patch: str, library: str) -> bool:
    """Tells CATALOGUE/LIBRARY/TOPIC/NAME from PARENT/CATALOGUE/LIBRARY/NAME, without running the declaration."""
    try:
        with open(patch + os.sep + "__init__.py", "rb", buffering=0) as file:
            text = file.read().decode(errors="replace").replace("'", '"')
    except OSError:
        return False
    return f'"{library}"' in text or f'"{library}.' in text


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
