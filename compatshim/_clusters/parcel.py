"""What a driver sends to its workers. Unpickling it needs only the standard library."""

from __future__ import annotations

import os
import pkgutil
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from .. import __version__
from .._model.selection import Selection
from .._patching.journal import audit_folder
from .._runtime.portable import extra_folders, is_default, settled, trusted_folders
from .._runtime.runtime import RUNTIME

if TYPE_CHECKING:
    from .sent.holder import Parcel

# The number changes when drivers of two versions can no longer share this code in one worker.
_MODULE = "_compatshim_{}_worker_2"
_LOAD = """
import functools, sys, types
if name not in sys.modules:
    module = types.ModuleType(name)
    for source in sources:
        exec(compile(source, "<compatshim>", "exec"), vars(module))
    sys.modules.setdefault(name, module)
call = functools.partial(getattr(sys.modules[name], function), *arguments)
"""
RELAYED: list[Parcel | None] = []
"""In a Ray actor whose driver has changed its selection: the latest parcel, for what the actor submits."""


def current() -> Parcel | None:
    """What workers should have now, or None if they are to be left alone."""
    if RELAYED and not RUNTIME.was_called:
        return RELAYED[0]
    selection = RUNTIME.selection_for_workers
    return None if selection is None else _pack(selection, os.environ.get("COMPATSHIM_TRUST"), audit_folder())


@lru_cache(maxsize=8)
def _pack(selection: Selection, _trust: str | None, audit: str | None) -> Parcel:
    """Cached, because every submission asks. `_trust` is only part of the key."""
    catalogues = selection.flags.catalogues
    wanted: dict[str, dict[str, bool | None]] = {os.path.basename(home): {} for home in catalogues.homes.values()}
    for patch_id, default in is_default(selection).items():
        wanted[os.path.basename(catalogues.homes[patch_id])][patch_id] = default
    return {
        "version": __version__,
        "selection": settled(selection).encode(),
        "wanted": wanted,
        "folders": extra_folders(selection),
        "trust": trusted_folders(selection),
        "audit": audit,
    }


class Sent:
    """Unpickles as a function of `sent/KIND.py` with these arguments bound, or with `now`, as what that returns."""

    def __init__(self, kind: str, function: str, *arguments: object, now: bool = False) -> None:
        self._call = {"name": _MODULE.format(kind), "function": function, "arguments": arguments}
        self._kind, self._now = kind, now

    def __reduce__(self) -> tuple[Any, ...]:
        names = {**self._call, "load": _LOAD, "sources": (_source("holder"), _source(self._kind))}
        return eval, ("exec(load) or call" + "()" * self._now, names)


@cache
def _source(name: str) -> str:
    return (pkgutil.get_data(__package__, f"sent/{name}.py") or b"").decode()
