"""Finds the line of the user's own code that led to the present call."""

from __future__ import annotations

import inspect
import os
import sys
from collections.abc import Container
from functools import lru_cache

_STANDARD_LIBRARY = os.path.dirname(os.__file__)
_INSTALLED = {"site-packages", "dist-packages"}


def users_line(not_users: Container[str]) -> str | None:
    """The innermost, as "job.py:37" or "team/job.py:37". None if the stack has no such line.

    The user's code is all that is not installed, in Python's own library, or in one of the packages `not_users`.
    """
    frame = inspect.currentframe()
    while frame is not None:
        path = frame.f_code.co_filename
        if not _is_installed(path) and not _is_within(str(frame.f_globals.get("__name__")), not_users):
            folders = [each for each in str(frame.f_globals.get("__package__") or "").split(".") if each]
            return f"{'/'.join([*folders, os.path.basename(path)])}:{frame.f_lineno}"
        frame = frame.f_back
    return None


def _is_within(module: str, packages: Container[str]) -> bool:
    while module and module not in packages:
        module = module.rpartition(".")[0]
    return bool(module)


@lru_cache(maxsize=1024)
def _is_installed(path: str) -> bool:
    if path.startswith("<"):  # generated code, but for a prompt's or a notebook's
        return not path.startswith(("<stdin", "<python-input", "<ipython-input", "<command-"))
    is_command = os.path.dirname(path) == os.path.dirname(sys.executable or "?/") and not path.endswith(".py")
    return is_command or path.startswith(_STANDARD_LIBRARY + os.sep) or not _INSTALLED.isdisjoint(path.split(os.sep))
