"""Learns when a module starts and finishes running, and leaves no trace on the module."""

from __future__ import annotations

import os
import sys
import time
from _thread import get_ident
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from ._session import Hook

_searching: set[tuple[int, str]] = set()


class _ListeningLoader:
    """Stands in for the real loader only until the module starts to run."""

    def __init__(self, spec: ModuleSpec, hook: Hook) -> None:
        self._spec, self._hook = spec, hook
        self._loader: Any = spec.loader

    def __getattr__(self, name: str) -> Any:
        return getattr(object.__getattribute__(self, "_loader"), name)

    def exec_module(self, module: ModuleType) -> None:
        for holder, name in ((self._spec, "loader"), (module, "__loader__")):
            if getattr(holder, name, None) is self:
                setattr(holder, name, self._loader)
        name = self._spec.name
        self._hook.starting(name)
        self._loader.exec_module(module)
        self._hook.finished(sys.modules.get(name, module), name)


def find_and_listen(hook: Hook, name: str, path: Any, target: Any) -> ModuleSpec | None:
    search = (get_ident(), name)
    if search in _searching:  # this hook, or another finder like it, is asking all the finders
        return None
    _searching.add(search)
    try:
        found = (finder.find_spec(name, path, target) for finder in sys.meta_path if hasattr(finder, "find_spec"))
        spec = next((spec for spec in found if spec is not None), None)
    finally:
        _searching.discard(search)
    if spec is not None and hasattr(spec.loader, "exec_module"):
        spec.loader = _ListeningLoader(spec, hook)  # type: ignore[assignment]
    elif spec is not None:  # a namespace package has no code to run
        hook.starting(name)
    return spec


def when_imported(module: ModuleType, name: str, callback: Callable[[], None]) -> None:
    """Call back now or, if the module is still running, as soon as it has finished."""
    spec: Any = getattr(module, "__spec__", None)
    if not getattr(spec, "_initializing", False):
        callback()
        return
    # It is too late to stand in for the loader, but importlib clears this flag when the module is done.
    plain: Any = type(spec)

    def notice(spec: Any, attribute: str, value: object) -> None:
        finished = attribute == "_initializing" and not value
        if finished:
            object.__setattr__(spec, "__class__", plain)
        plain.__setattr__(spec, attribute, value)
        if finished and sys.modules.get(name) is module:
            callback()

    object.__setattr__(spec, "__class__", type(plain.__name__, (plain,), {"__setattr__": notice}))
    if not spec._initializing:  # another thread finished it meanwhile
        spec._initializing = False


def await_searches(wanted: Callable[[str], bool]) -> None:
    """Another thread may be past the hook, and not yet have put its module in sys.modules. Give it a moment."""
    locks = getattr(sys.modules.get("_frozen_importlib"), "_module_locks", {})
    deadline = time.monotonic() + 1
    for name, reference in list(locks.items()):
        while name not in sys.modules and wanted(name) and time.monotonic() < deadline:
            if getattr(reference(), "owner", None) in (None, get_ident()):
                break
            time.sleep(0.001)


def exists(target: str) -> bool:
    """False if an imported library plainly has no such module."""
    library, *parts = target.split(".")
    folders = list(getattr(sys.modules.get(library), "__path__", ()))
    if target in sys.modules or not (parts and folders and all(map(os.path.isdir, folders))):
        return True
    from glob import escape, glob

    paths = [os.path.join(escape(folder), *parts) for folder in folders]
    return any(glob(path) or glob(path + ".*") for path in paths)
