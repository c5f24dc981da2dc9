"""Reads the COMPATSHIM variables, and what `compatshim auto on` stored."""

import os
import sys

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


def is_starting_up() -> bool:
    """Whether `site` is still running the .pth files and `sitecustomize`."""
    return getattr(getattr(sys.modules.get("site"), "__spec__", None), "_initializing", False)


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


def read_switch(name: str) -> "bool | None":
    """True for on, False for off, and None if the variable is not set."""
    value = os.environ.get(name, "").partition("#")[0].strip().strip(QUOTES + " ;,\\").lower()
    if value and value not in _ON + _OFF:
        warn(f"ignoring {name}={value!r}: use on or off")
    return True if value in _ON else False if value in _OFF else None


def warn_of_misspelling(name: str) -> None:
    """Name the variable that was probably meant."""
    import difflib

    for close in difflib.get_close_matches(name.upper(), VARIABLES, 1, 0.86):
        warn(f"ignoring the variable {name}: did you mean {close}?")


def is_builtin(pattern: str) -> bool:
    """Whether this is one of our own ids, or LIBRARY.*, judged without listing any folder."""
    if pattern.endswith(".*"):
        return pattern[:1].isalpha() and os.access(builtin_root() + os.sep + pattern[:-2] + os.sep, os.F_OK)
    return f"\n{pattern} ".encode(errors="replace") in read_index()


def read_index() -> bytes:
    """The generated list of our own patches, which `_model/index.py` describes."""
    try:
        with open(builtin_root() + os.sep + "index.txt", "rb", buffering=0) as file:
            return file.read()
    except OSError:
        return b""
