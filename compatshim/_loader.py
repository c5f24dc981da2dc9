"""Learns when a module has finished running, and leaves no trace on the module."""

from __future__ import annotations

import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from ._hook import ImportHook


class _ListeningLoader:
    """Stands in for the real loader only until the module starts to run."""

    def __init__(self, spec: ModuleSpec, hook: ImportHook) -> None:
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


def listen(spec: ModuleSpec, hook: ImportHook) -> None:
    spec.loader = _ListeningLoader(spec, hook)  # type: ignore[assignment]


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
