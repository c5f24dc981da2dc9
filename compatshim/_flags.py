"""Reads the COMPATSHIM variables and the catalogue's folder names. On the start-up path."""

import os
import sys

_TRUTH = {
    "on": True,
    "1": True,
    "true": True,
    "yes": True,
    "off": False,
    "0": False,
    "false": False,
    "no": False,
}

# Set by `verify`, whose runs must not depend on what `compatshim auto on` stored.
IGNORE_AUTO = "_COMPATSHIM_IGNORE_AUTO"


def warn(message: str) -> None:
    from ._errors import warn_once

    warn_once(message)


def split_ids(text: str) -> list[str]:
    return text.lower().replace("-", "_").replace(",", " ").split()


def matching(pattern: str, ids: "dict[str, str]") -> list[str]:
    if pattern in ids:
        return [pattern]
    prefix = pattern[:-1]
    if pattern.endswith("*") and not any(char in prefix for char in "*?["):
        return [patch_id for patch_id in ids if patch_id.startswith(prefix)]
    from fnmatch import fnmatchcase  # loads `re`, so the usual forms above do without it

    return [patch_id for patch_id in ids if fnmatchcase(patch_id, pattern)]


def auto_file() -> "str | None":
    """Where `compatshim auto on` stores its flags, or None if the wheel's start-up hook did not run."""
    return getattr(sys.modules.get("_compatshim_start"), "AUTO_FILE", None)


def read_auto_file() -> "dict[str, str] | None":
    path = auto_file()
    if path is None or not os.access(path, os.F_OK):
        return None
    try:
        with open(path, "rb", buffering=0) as file:
            lines = file.read().decode().lstrip("\ufeff").splitlines()
    except (OSError, UnicodeError) as error:
        warn(f"ignoring {path}: {error}")
        return None
    stored = {}
    for line in lines:
        name, equals, value = line.partition("#")[0].partition("=")
        name = name.strip().upper()
        if equals and name in ("FORMAT", "COMPATSHIM_ENABLE", "COMPATSHIM_DISABLE", "COMPATSHIM_ONLY"):
            stored[name] = value.strip()
        elif name:
            warn(f"ignoring the line {line!r} in {path}")
    return stored


def builtin_root() -> str:
    package = __file__.rpartition(os.sep)[0]
    in_wheel = package + os.sep + "patches"
    return in_wheel if os.access(in_wheel, os.F_OK) else package.rpartition(os.sep)[0] + os.sep + "patches"


def find_libraries() -> list[str]:
    """The folder of each library in each catalogue."""
    roots = [builtin_root()]
    for entry in os.environ.get("COMPATSHIM_PATH", "").split(os.pathsep):
        if entry.strip():
            root = os.path.expanduser(entry.strip())
            if not os.path.isabs(root):  # it would run code from whatever the working directory is
                warn(f"ignoring {entry!r} in COMPATSHIM_PATH: give an absolute path")
            elif os.path.normpath(root) not in roots:
                roots.append(os.path.normpath(root))
    return [root + os.sep + library for root in roots for library in _subfolders(root)]


def find_patches(libraries: "list[str] | None" = None) -> dict[str, str]:
    """Map each patch id to its folder, from folder names alone."""
    found: dict[str, str] = {}
    for library in find_libraries() if libraries is None else libraries:
        for name in _subfolders(library):
            patch_id = f"{library.rpartition(os.sep)[2]}.{name}".lower().replace("-", "_")
            if patch_id in found:
                warn(f"ignoring {library}{os.sep}{name}: the id {patch_id} belongs to {found[patch_id]}")
            else:
                found[patch_id] = library + os.sep + name
    return found


def _subfolders(folder: str) -> list[str]:
    try:
        with os.scandir(folder) as entries:
            return sorted([entry.name for entry in entries if entry.name[0] not in "_." and entry.is_dir()])
    except OSError as error:
        warn(f"ignoring the catalogue folder {folder}: {error.strerror}")
        return []


def _switch(name: str) -> "bool | None":
    value = os.environ.get(name, "").strip().lower()
    if value and value not in _TRUTH:
        warn(f"ignoring {name}={value!r}: use on or off")
    return _TRUTH.get(value)


class Flags:
    """What the environment asks for at one moment. A bad value is a warning, never an error."""

    def __init__(self) -> None:
        stored = None if IGNORE_AUTO in os.environ else read_auto_file()
        self.switch = _switch("COMPATSHIM")
        self.auto = stored is not None
        self.strict = bool(_switch("COMPATSHIM_STRICT"))
        self._homes = find_libraries()
        self._folders: dict[str, str] | None = None
        self.libraries = {folder.rpartition(os.sep)[2] for folder in self._homes}
        self.enable = self._patterns("COMPATSHIM_ENABLE", stored)
        self.disable = self._patterns("COMPATSHIM_DISABLE", stored)
        self.only = self._patterns("COMPATSHIM_ONLY", None) or self._patterns("COMPATSHIM_ONLY", stored)

    @property
    def folders(self) -> dict[str, str]:
        """Listed when first needed, so that start-up does not slow down as the catalogue grows."""
        if self._folders is None:
            self._folders = find_patches(self._homes)
        return self._folders

    def _is_plainly_known(self, pattern: str) -> bool:
        library, _, name = pattern.partition(".")
        if library not in self.libraries or name == "*":
            return library in self.libraries
        exists = [
            os.access(home + os.sep + name + os.sep, os.F_OK) for home in self._homes if home.endswith(os.sep + library)
        ]
        return name[:1].isalpha() and True in exists

    def _patterns(self, name: str, stored: "dict[str, str] | None") -> list[str]:
        patterns = split_ids(os.environ.get(name, "") + " " + (stored or {}).get(name, ""))
        for pattern in patterns:
            if not self._is_plainly_known(pattern) and not matching(pattern, self.folders):
                from ._errors import unknown_patch

                warn(f"{name}: {unknown_patch(pattern, list(self.folders))}")
        return patterns

    def named(self, patterns: list[str]) -> list[str]:
        return [patch_id for pattern in patterns for patch_id in matching(pattern, self.folders)]
