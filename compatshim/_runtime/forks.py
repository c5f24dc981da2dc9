"""What a fork runs when it is imported, and how to tell that a library is one."""

from __future__ import annotations

import json
import os
import pkgutil
import sys
from pathlib import Path

from .._model.selection import Selection, default
from .._startup import Flags
from .._startup.catalogues import search_path
from .runtime import RUNTIME

SELECTION_FILE = "_compatshim_fork.json"
"""In a fork's package: each of its patches' marks, by id."""


def activate(library: str) -> None:
    """Add a fork's patches to the selection. The first line of its package calls this."""
    flags = RUNTIME.selection.flags if RUNTIME.selection else Flags()
    if flags.switch is False or library in RUNTIME.forks:
        return
    marks = json.loads(pkgutil.get_data(library, SELECTION_FILE) or b"")
    RUNTIME.add_fork(sys.modules[library], marks, flags)


def installed_forks(flags: Flags) -> dict[str, dict[str, str]]:
    """The marks of each library that an import would find as a fork. It imports none."""
    found = {}
    for library in sorted({name for names in flags.catalogues.watched.values() for name in names}):
        homes = (Path(entry, library) for entry in search_path())
        home = next((each for each in homes if os.path.isfile(each / "__init__.py")), None)
        if home is not None and (home / SELECTION_FILE).is_file():
            found[library] = json.loads((home / SELECTION_FILE).read_bytes())
    return found


def selection_here(flags: Flags) -> Selection:
    """What a bare `apply()` selects, once the installed forks are imported."""
    selection = default(flags)
    for marks in installed_forks(flags).values():
        selection = selection.with_fork(marks)
    return selection
