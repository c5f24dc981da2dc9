"""Reads the COMPATSHIM variables, and what `compatshim auto on` stored."""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .catalogues import Catalogues

ID_VARIABLES = ("COMPATSHIM_ENABLE", "COMPATSHIM_DISABLE", "COMPATSHIM_ONLY")
VARIABLES = ("COMPATSHIM", *ID_VARIABLES, "COMPATSHIM_STRICT", "COMPATSHIM_PATH", "COMPATSHIM_TRUST")
INHERITED = "_COMPATSHIM_SELECTION"
"""The variable in which a child process gets its parent's selection."""
IGNORE_AUTO = "_COMPATSHIM_IGNORE_AUTO"
"""Set by `verify`, whose runs must not depend on what `compatshim auto on` stored."""
QUOTES = "\"'`“”‘’"  # noqa: RUF001

_ON = ("on", "1", "true", "yes", "y", "t", "enable", "enabled")
_OFF = ("off", "0", "false", "no", "n", "f", "disable", "disabled", "none", "null", "never")


def warn(message: str) -> None:
    """`warn_once`, whose module is loaded only when there is something to say."""
    from .._errors import warn_once

    warn_once(message)


def split_ids(text: str) -> list[str]:
    """The ids and globs in a list as people type it. Docker's env files pass quotes on."""
    words = text.lower().replace("-", "_").replace(",", " ").replace(";", " ").split()
    return [word.strip(QUOTES) for word in words if word.strip(QUOTES)]


def builtin_root() -> str:
    """The folder of our own catalogue, in a wheel or in a clone."""
    package = __file__.rsplit(os.sep, 2)[0]
    in_wheel = package + os.sep + "patches"
    return in_wheel if os.access(in_wheel, os.F_OK) else package.rpartition(os.sep)[0] + os.sep + "patches"


def auto_file() -> "str | None":
    """Where `compatshim auto on` stores its flags, or None if the wheel's start-up hook did not run."""
    return getattr(sys.modules.get("_compatshim_start"), "AUTO_FILE", None)


def read_auto_file() -> "dict[str, str] | None":
    """The stored flags, or None while `auto` is off."""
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
        if equals and name in ("FORMAT", *ID_VARIABLES):
            stored[name] = value.strip()
        elif name:
            warn(f"ignoring the line {line!r} in {path}")
    return stored


def _switch(name: str) -> "bool | None":
    value = os.environ.get(name, "").partition("#")[0].strip().strip(QUOTES + " ;,\\").lower()
    if value and value not in _ON + _OFF:
        warn(f"ignoring {name}={value!r}: use on or off")
    return True if value in _ON else False if value in _OFF else None


def _warn_of_misspelling(name: str) -> None:
    import difflib

    for close in difflib.get_close_matches(name.upper(), VARIABLES, 1, 0.86):
        warn(f"ignoring the variable {name}: did you mean {close}?")


class Flags:
    """What the environment asks for at one moment. A bad value is a warning, never an error."""

    def __init__(self) -> None:
        stored = None if IGNORE_AUTO in os.environ else read_auto_file()
        self.switch = _switch("COMPATSHIM")
        """True for on, False for off, and None if it is not set."""
        self.auto = stored is not None
        self.strict = bool(_switch("COMPATSHIM_STRICT"))
        self.path = os.environ.get("COMPATSHIM_PATH", "")
        enable, disable, only = [
            (split_ids(os.environ.get(name, "")), split_ids((stored or {}).get(name, ""))) for name in ID_VARIABLES
        ]
        self.enable, self.disable, self.only = enable[0] + enable[1], disable[0] + disable[1], only[0] or only[1]
        self._catalogues: Catalogues | None = None
        self._listed_early = False
        for name in os.environ:
            if name[:6] in ("COMPAT", "compat") and name not in VARIABLES:
                _warn_of_misspelling(name)
        if self.path or not all(map(_is_builtin, self.enable + self.disable + self.only)):
            from .catalogues import check_early

            check_early(self)

    def could_watch(self, library: str) -> bool:
        """A quick test that spares listing the catalogues until Python imports something that they may patch."""
        if library[:1] == "_" or library in ("compatshim", "sitecustomize", "usercustomize"):
            return False
        return bool(self.path) or library not in getattr(sys, "stdlib_module_names", ())

    @property
    def catalogues(self) -> "Catalogues":
        """Listed when first needed. A list from during start-up is made again, since `sys.path` was still growing."""
        if self._catalogues is None or self._listed_early:
            from . import is_starting_up
            from .catalogues import list_catalogues

            if self._catalogues is None or not is_starting_up():
                self._listed_early = is_starting_up()
                self._catalogues = list_catalogues(self)
        return self._catalogues


def _is_builtin(pattern: str) -> bool:
    """Whether this is one of our own ids, or LIBRARY.*, judged without listing any folder."""
    parts = pattern.removesuffix(".*").split(".")
    is_plain = len(parts) == 2 - pattern.endswith(".*") and all(part[:1].isalpha() for part in parts)
    return is_plain and os.access(os.sep.join([builtin_root(), *parts, ""]), os.F_OK)
