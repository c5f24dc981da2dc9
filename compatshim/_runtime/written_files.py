"""In an audited process that holds a model which needs a patch: notes the files written, for the report to search.

It starts with the first such model, so that other jobs don't pay for an audit hook.
"""

from __future__ import annotations

import functools
import os
import sys
from contextlib import suppress
from typing import Any

from .._patching.journal import JOURNAL, WROTE, Event, audit_folder

# These open their file in native code, where no audit hook sees it: module, function, and the path's position.
_NATIVE_WRITERS = [("torch.serialization", "_open_zipfile_writer", 0), ("safetensors.torch", "serialize_file", 1)]
_unwatched = list(_NATIVE_WRITERS)


def watch_writes() -> None:
    """Called for each object that comes to need a patch."""
    _add_hook()
    _watch_native_writers()


@functools.cache
def _add_hook() -> None:
    sys.addaudithook(_hook)


def _hook(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "open" or event == "os.rename":
        with suppress(IndexError, TypeError):  # other code may raise these events, with other arguments
            if event == "os.rename":
                _note(arguments[1])
            elif arguments[2] & (os.O_WRONLY | os.O_RDWR):
                _note(arguments[0])


def _note(path: object) -> None:
    if isinstance(path, (str, bytes, os.PathLike)) and (folder := audit_folder()):
        with suppress(OSError):  # the working directory is gone
            whole = os.path.abspath(os.fsdecode(path))
            if not whole.startswith(folder) and "__pycache__" not in whole:
                JOURNAL.tally(Event(WROTE, "", whole))


def _watch_native_writers() -> None:
    for writer in _unwatched[:]:
        name, function, position = writer
        if (original := getattr(sys.modules.get(name), function, None)) is not None:
            with suppress(ValueError):  # another thread came first
                _unwatched.remove(writer)
                setattr(sys.modules[name], function, functools.partial(_noting, original, position))


def _noting(original: Any, position: int, /, *args: Any, **kwargs: Any) -> Any:
    for path in args[position : position + 1]:
        _note(path)
    return original(*args, **kwargs)
