"""Hands the selection to child processes."""

from __future__ import annotations

import os
import sys
from collections.abc import MutableMapping
from typing import Any

from . import _session
from ._flags import Flags, auto_file
from ._selection import Selection, decode

BOOT_FOLDER = os.path.join(os.path.dirname(os.path.abspath(__file__)), "_boot")


def add_boot_folder(environment: MutableMapping[str, str]) -> None:
    """Make any Python started with this environment run our start-up, even without the .pth file."""
    entries = environment["PYTHONPATH"].split(os.pathsep) if environment.get("PYTHONPATH") else []
    if BOOT_FOLDER not in entries:
        environment["PYTHONPATH"] = os.pathsep.join([BOOT_FOLDER, *entries])


_added_boot_folder = False


def share(selection: Selection | None) -> None:
    """Give `selection` to the children started from now on. None gives them nothing."""
    global _added_boot_folder
    if selection is None or selection.flags.switch is False:
        os.environ.pop(_session.INHERITED, None)
        if _added_boot_folder:
            _remove_boot_folder()
            _added_boot_folder = False
    else:
        os.environ[_session.INHERITED] = selection.encode()
        if auto_file() is None and BOOT_FOLDER not in os.environ.get("PYTHONPATH", ""):
            add_boot_folder(os.environ)
            _added_boot_folder = True
    _reach_fork_server()


def _remove_boot_folder() -> None:
    entries = [entry for entry in os.environ.pop("PYTHONPATH", "").split(os.pathsep) if entry != BOOT_FOLDER]
    if any(entries):
        os.environ["PYTHONPATH"] = os.pathsep.join(entries)


def _reach_fork_server() -> None:
    """A running fork server keeps its old environment, but this dict is pickled into each new worker."""
    server = getattr(sys.modules.get("multiprocessing.forkserver"), "_forkserver", None)
    if getattr(server, "_forkserver_pid", None) is not None:
        sys.modules["multiprocessing"].current_process()._config["compatshim"] = _Courier()


class _Courier:
    def __reduce__(self) -> tuple[Any, ...]:
        return _deliver, (os.environ.get(_session.INHERITED),)


def _deliver(encoded: str | None) -> _Courier:
    flags = Flags()
    if encoded is not None:
        _session.choose(decode(flags, encoded))
        _session.settle()
        share(_session.selection())
    elif _session.INHERITED in os.environ:
        _session.choose(None)
        _session.settle()
        share(None)
        _session.start(asked=bool(flags.switch or flags.auto))
    return _Courier()
