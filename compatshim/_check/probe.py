"""The process behind `compatshim check`: python -m compatshim._check.probe EVENTS LIBRARY [GLOB...]

It imports each module by its own name, which exposes the errors that a package's `__init__` swallows. Each event
is a line of JSON in the file EVENTS, written at once, because the next import may end the process.
"""

from __future__ import annotations

import importlib
import json
import os
import sys
import traceback
from importlib.util import find_spec
from typing import Any

from .._runtime.api import status
from .._verify.modules import names_matching


def _absent_package(error: BaseException, library: str) -> str | None:
    """The package that the library's own code tried to import, if the cause of this error is that it is not there."""
    while not isinstance(error, ModuleNotFoundError):
        if (cause := error.__cause__ or error.__context__) is None or not isinstance(error, ImportError):
            return None
        error = cause
    callers = [frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_tb(error.__traceback__)]
    importer = [name for name in callers if not name.startswith(("importlib", "compatshim", "__main__"))][-1:]
    package = (error.name or "").partition(".")[0]
    is_own_import = [name.partition(".")[0] for name in importer] == [library]
    return package if is_own_import and package and package not in sys.modules and not find_spec(package) else None


def main(path: str, library: str, *patterns: str) -> None:
    """Import the library and those modules, and note each outcome."""

    def note(**event: Any) -> None:
        with open(path, "a") as file:
            print(json.dumps(event), file=file)

    def attempt(name: str) -> bool:
        note(module=name, started=True)
        try:
            importlib.import_module(name)
        except (Exception, SystemExit) as error:
            text = " ".join(f"{type(error).__name__}: {error}".split())[:400]
            note(module=name, error=text, traceback=traceback.format_exc(), absent=_absent_package(error, library))
            return False
        note(module=name, imported=True)
        return True

    if attempt(library):
        for name in dict.fromkeys(name for pattern in patterns for name in names_matching(pattern)):
            attempt(name)
    for patch_id, state, reason in status():
        if state == "failed" and patch_id.startswith(f"{library.lower()}."):
            note(patch=patch_id, reason=reason)
    note(done=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
    os._exit(0)  # a library's threads must not keep it waiting
