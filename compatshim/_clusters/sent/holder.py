"""Keeps a worker in line with the parcels that it holds, or says why it must not run tasks."""

from __future__ import annotations

import importlib
import importlib.util
import os
import socket
import sys
import threading
from collections.abc import Callable, Sequence
from typing import Any, TypedDict


class Parcel(TypedDict):
    """A driver's selection, as plain data. Workers of other versions read it, so keys may only be added."""

    version: str
    selection: str
    wanted: dict[str, dict[str, bool | None]]
    """For every library with patches: the ids asked for, and whether each is a default. None if named by its id."""
    folders: list[str]
    trust: str | None
    audit: str | None
    """The folder of the driver's audit. Older drivers leave it out."""


class Holder:
    """There is one in a worker process. It is also an import finder, which notices a library that turns up later."""

    def __init__(self) -> None:
        self.parcels: dict[object, Parcel] = {}
        self.given: Sequence[str] = ()
        """The COMPATSHIM variables that the driver's program set for this worker."""
        self.problem = ""
        self.failures: list[str] = []
        self.is_stale = False
        """Whether to settle again before the next task."""
        self._unchecked: set[str] = set()
        self._has_adopted = False
        self._inside = threading.local()
        self.after_settling: dict[object, Callable[[], None]] = {}

    def settle(self) -> None:
        """Apply what is held. It never raises, because a worker that dies is started again, for ever."""
        parcels, self.is_stale = list(self.parcels.values()), False
        self.problem, self.failures, present = self.examine(parcels, trial=False)
        self._unchecked = {name for parcel in parcels for name in parcel["wanted"]}
        if not self.problem:
            self._unchecked -= set(present)
        if self._unchecked and self not in sys.meta_path:
            sys.meta_path.insert(0, self)
        for call in list(self.after_settling.values()):
            call()

    def check(self) -> None:
        """Raise unless a task may run. What was missing may have been installed since."""
        if self.problem or self.is_stale:
            importlib.invalidate_caches()
            self.settle()
        if self.problem:
            raise RuntimeError(self.problem)

    def examine(self, parcels: list[Parcel], trial: bool) -> tuple[str, list[str], list[str]]:
        """The problem if any, the patches that failed, and the libraries that are here."""
        self._inside.is_busy, present, failures = True, list[str](), list[str]()
        try:
            present = sorted({name for parcel in parcels for name in parcel["wanted"] if _is_installed(name)})
            problem, failures = self._take(parcels, present, trial)
        except Exception as error:
            problem = f"could not take the driver's selection: {error!r}."
        finally:
            self._inside.is_busy = False
        where = f"the worker on {socket.gethostname()} ({sys.executable})"
        if problem:
            problem = (
                f"compatshim: {where} has {', '.join(present) or 'no patched library'}, but {problem} "
                "To leave workers as they are, call compatshim.apply(children=False)."
            )
        return problem, [f"on {where}, {line}" for line in failures], present

    def _take(self, parcels: list[Parcel], present: list[str], trial: bool) -> tuple[str, list[str]]:
        # A worker that its driver started has that moment's selection already.
        is_on = self._has_adopted or bool(os.environ.get("_COMPATSHIM_SELECTION"))
        if not parcels:
            if is_on and not trial and (adoption := _adoption()) is not None:
                self._has_adopted = False
                adoption.release()
            return "", []
        if not present or ("COMPATSHIM" in self.given and _is_switched_off()):
            return "", []
        if len({_essence(parcel, present) for parcel in parcels}) > 1:
            return "serves another program with another selection. Give both the same one, or separate workers.", []
        parcel = parcels[0]
        if (adoption := _adoption()) is not None:
            libraries = [name for name in present if name in parcel["wanted"]]
            problem, failures = adoption.adopt(parcel, libraries, self.given, trial)
            self._has_adopted |= not trial
            return problem, failures
        if "compatshim._startup" not in sys.modules and not _essence(parcel, present):
            return "", []
        has = getattr(sys.modules.get("compatshim"), "__version__", None)
        return (
            f"{f'its compatshim, {has}, is too old' if has else 'not compatshim'}, so it would run without the "
            f"driver's patches. Install compatshim {parcel['version']} in that Python. It is not on PyPI: "
            '`pip install /path/to/its/clone`, or `pip install "compatshim @ git+URL"`.'
        ), []

    def find_spec(self, name: str, path: object = None, target: object = None) -> Any:
        """Before a library that has not been checked is imported, check it."""
        if name not in self._unchecked or getattr(self._inside, "is_busy", False):
            return None
        self._inside.is_busy = True
        try:
            if not _is_installed(name):
                return None
        finally:
            self._inside.is_busy = False
        self.is_stale = True
        self.check()
        self._unchecked.discard(name)
        return None if name in sys.modules else importlib.util.find_spec(name)  # compatshim's finder is there by now


def _is_installed(name: str) -> bool:
    """A bare folder of that name, such as one of data, doesn't count."""
    if name in sys.modules:
        return bool(getattr(sys.modules[name], "__file__", None))
    return bool(getattr(importlib.util.find_spec(name), "origin", None))


def _is_switched_off() -> bool:
    value = os.environ.get("COMPATSHIM", "").strip("\"' ").lower()
    return value in ("off", "0", "false", "no", "n", "f", "disable", "disabled", "none", "null", "never")


def _essence(parcel: Parcel, libraries: list[str]) -> frozenset[str]:
    """The ids that are on for these libraries."""
    wanted = (parcel["wanted"].get(name, {}) for name in libraries)
    return frozenset(key for ids in wanted for key, default in ids.items() if default is not False)


def send_journals(kind: str, *arguments: object) -> None:
    """If this worker is audited and can't write to its driver's folder, have it send what it writes."""
    if getattr(sys.modules.get("compatshim._clusters.journals"), "OUTBOXES", None):
        importlib.import_module(f"compatshim._clusters.{kind}_journals").send_with_results(*arguments)


def _adoption() -> Any:
    try:
        return importlib.import_module("compatshim._clusters.adoption")
    except ModuleNotFoundError as error:
        if error.name not in ("compatshim", "compatshim._clusters"):
            raise
        return None


HOLDER = Holder()
