"""The uses of CPython's internals. Most learn when a module starts and finishes running, and leave no trace on it.

Two more are in `__init__.py` and `variables.py`, because loading this file at every start would exceed the budget.
"""

import sys
import time
from _thread import get_ident

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from importlib.machinery import ModuleSpec
    from types import ModuleType
    from typing import Any, Protocol

    class Listener(Protocol):
        """What start-up needs of the runtime."""

        def is_target(self, name: str) -> bool: ...
        def apply_selection(self) -> None: ...
        def module_starting(self, module: "ModuleType | None", name: str) -> None: ...
        def module_finished(self, module: "ModuleType | None", name: str) -> None: ...

    Wake = Callable[[], Listener | None]


_searching: "set[tuple[int, str]]" = set()


def find_elsewhere(name: str, path: "Any" = None, target: "Any" = None) -> "ModuleSpec | None":
    """What the other finders make of `name`. Asked again from within that search, it gives None."""
    search = (get_ident(), name)
    if search in _searching:
        return None
    _searching.add(search)
    try:
        finders = [
            each for each in sys.meta_path if hasattr(each, "find_spec") and type(each).__module__ != __package__
        ]
        return next(filter(None, (finder.find_spec(name, path, target) for finder in finders)), None)
    finally:
        _searching.discard(search)


def find_and_listen(wake: "Wake", name: str, path: object, target: object) -> "ModuleSpec | None":
    """The module's real spec, changed so that the runtime hears when it starts and finishes."""
    spec = find_elsewhere(name, path, target)
    if spec is not None and hasattr(spec.loader, "exec_module"):
        spec.loader = _ListeningLoader(spec, wake)  # type: ignore[assignment]
    elif spec is not None and (listener := wake()):
        listener.module_starting(None, name)  # a namespace package has no code
    return spec


class _ListeningLoader:
    """Stands in for the real loader only until the module starts to run."""

    def __init__(self, spec: "ModuleSpec", wake: "Wake") -> None:
        self._spec, self._wake = spec, wake
        self._loader: Any = spec.loader

    def __getattr__(self, name: str) -> "Any":
        return getattr(object.__getattribute__(self, "_loader"), name)

    def exec_module(self, module: "ModuleType") -> None:
        for holder, name in ((self._spec, "loader"), (module, "__loader__")):
            if getattr(holder, name, None) is self:
                setattr(holder, name, self._loader)
        name, result, listener = self._spec.name, None, self._wake()
        try:
            if listener is not None:
                listener.module_starting(module, name)
            self._loader.exec_module(module)
            result = sys.modules.get(name, module)
        finally:
            if listener is not None:
                listener.module_finished(result, name)


def is_importing(module: "ModuleType") -> bool:
    """Whether the module's code is still running. It reads the namespace, so that a lazy module stays unloaded."""
    return bool(getattr(object.__getattribute__(module, "__dict__").get("__spec__"), "_initializing", False))


def names_being_imported() -> "set[str]":
    """The modules that any thread is importing, and perhaps a few more."""
    return set(getattr(sys.modules.get("_frozen_importlib"), "_module_locks", ()))


def when_imported(module: "ModuleType", name: str, callback: "Callable[[], None]") -> None:
    """Call back now or, if the module is still running, as soon as it has finished."""
    spec: Any = getattr(module, "__spec__", None)
    if not getattr(spec, "_initializing", False):
        callback()
        return
    # It is too late to stand in for the loader, but importlib clears this flag when the module is done.
    plain: Any = type(spec)

    def notice(spec: "Any", attribute: str, value: object) -> None:
        finished = attribute == "_initializing" and not value
        if finished:
            object.__setattr__(spec, "__class__", plain)
        plain.__setattr__(spec, attribute, value)
        if finished and sys.modules.get(name) is module:
            callback()

    object.__setattr__(spec, "__class__", type(plain.__name__, (plain,), {"__setattr__": notice}))
    if not spec._initializing:  # another thread finished it meanwhile
        spec._initializing = False


def await_searches(wanted: "Callable[[str], bool]") -> None:
    """Wait up to a second for modules that another thread has begun to import, but not yet put in `sys.modules`."""
    locks = getattr(sys.modules.get("_frozen_importlib"), "_module_locks", {})
    deadline = time.monotonic() + 1
    for name, reference in list(locks.items()):
        while name not in sys.modules and wanted(name) and time.monotonic() < deadline:
            if getattr(reference(), "owner", None) in (None, get_ident()):
                break
            time.sleep(0.001)


def send_to_forkserver_workers(value: object) -> None:
    """Have `value` unpickled in each new worker of a running fork server, which keeps its old environment."""
    server = getattr(sys.modules.get("multiprocessing.forkserver"), "_forkserver", None)
    if getattr(server, "_forkserver_pid", None) is not None:
        sys.modules["multiprocessing"].current_process()._config["compatshim"] = value


def keep_imports_eager(name: str) -> None:
    """From Python 3.15, have this module's own imports run as it does, even where lazy imports are on."""
    if (names := getattr(sys.modules.get("_compatshim_start"), "BEING_MENDED", None)) is not None:
        names.add(name)
