"""Finds the line of the user's own code that led to the present call."""

from __future__ import annotations

import inspect
import os
import sys
from functools import lru_cache
from types import FrameType

NOT_USERS = {"compatshim"}
"""The patched libraries and the catalogues. They may be checkouts, so their paths don't tell."""
_STANDARD_LIBRARY = os.path.normcase(os.path.dirname(os.__file__))
_INSTALLED = {"site-packages", "dist-packages"}


def users_frame() -> FrameType | None:
    """The innermost frame that is not installed, in Python's own library, or in one of the packages NOT_USERS."""
    frame = inspect.currentframe()
    while frame is not None:
        if not _is_installed(file_of(frame)) and not _is_not_users(str(frame.f_globals.get("__name__"))):
            return frame
        frame = frame.f_back
    return None


def users_line() -> str | None:
    """That frame, as "job.py:37" or "team/job.py:37"."""
    if (frame := users_frame()) is None:
        return None
    folders = [each for each in str(frame.f_globals.get("__package__") or "").split(".") if each]
    return f"{'/'.join([*folders, os.path.basename(file_of(frame))])}:{frame.f_lineno}"


def file_of(frame: FrameType) -> str:
    """cloudpickle hides the file of a function that it sends. One from a notebook is then known by its name alone."""
    if frame.f_code.co_filename != "<dynamic-code>":
        return frame.f_code.co_filename
    return str(frame.f_globals.get("__file__") or f"{frame.f_code.co_name}()")


def _is_not_users(module: str) -> bool:
    while module and module not in NOT_USERS:
        module = module.rpartition(".")[0]
    return bool(module)


@lru_cache(maxsize=1024)
def _is_installed(path: str) -> bool:
    if path.startswith("<"):  # generated code, but for a prompt's or a notebook's
        return not path.startswith(("<stdin", "<python-input", "<ipython-input", "<command-"))
    path, scripts = os.path.normcase(path), os.path.normcase(os.path.dirname(sys.executable or "?/"))
    is_command = (os.path.dirname(path) == scripts and not path.endswith(".py")) or path.endswith(".exe\\__main__.py")
    return is_command or path.startswith(_STANDARD_LIBRARY + os.sep) or not _INSTALLED.isdisjoint(path.split(os.sep))
