"""Turns compatshim on when Python starts, and wakes the runtime when a library with patches is imported.

This package runs in every Python of an environment, so it loads only what a bare interpreter already has.
"""

import os
import sys

from .flags import INHERITED, Flags, warn

TYPE_CHECKING = False  # importing typing would cost more than the whole start-up budget
if TYPE_CHECKING:
    from collections.abc import Iterator
    from importlib.machinery import ModuleSpec
    from types import ModuleType
    from typing import Any

    from .._runtime.runtime import Runtime


def is_starting_up() -> bool:
    """Whether `site` is still running the .pth files and `sitecustomize`."""
    return getattr(getattr(sys.modules.get("site"), "__spec__", None), "_initializing", False)


class _MetaPath(list):  # type: ignore[type-arg]
    """`sys.meta_path`, from which the import system gets our finder first, wherever others insert theirs.

    All other code sees the real order, so that indices stay right.
    """

    first: object = None

    def __iter__(self) -> "Iterator[Any]":
        finders = self[:]
        if finders and finders[0] is not self.first and sys._getframe(1).f_code.co_name == "_find_spec":
            finders.sort(key=lambda finder: finder is not self.first)
        return iter(finders)

    def __radd__(self, others: "list[Any]") -> "_MetaPath":
        joined = _MetaPath([*others, *self])
        joined.first = self.first
        return joined


class Finder:
    """An import finder that finds nothing itself. It tells the runtime when a watched module starts and ends."""

    def __init__(self) -> None:
        self.flags: Flags | None = None
        """What to watch. None while compatshim is off."""
        self.request: tuple[Flags, str | None] | None = None
        """The flags and the parent's selection at start-up, until the runtime makes a selection of them."""
        self.runtime: Runtime | None = None
        self.has_started = False

    def watch(self, flags: "Flags | None") -> None:
        """Listen for the libraries of these flags' catalogues, or with None, for nothing."""
        self.flags = None if flags is None or flags.switch is False else flags
        others = [each for each in sys.meta_path if each is not self]  # a new list, which no other thread is walking
        if self.flags is not None:
            finders = _MetaPath([self, *others])
            finders.first = self
            sys.meta_path = finders
        elif len(others) < len(sys.meta_path):
            sys.meta_path = others

    def find_spec(self, name: str, path: object = None, target: object = None) -> "ModuleSpec | None":
        """Runs on every import, so it must be quick."""
        flags, library = self.flags, name.partition(".")[0]
        if flags is None or not flags.could_watch(library):
            return None
        try:
            is_watched = library in flags.catalogues.watched
        except ImportError:  # we were uninstalled while this Python ran
            return None
        if is_watched and (name == library or (self.runtime is not None and self.runtime.is_target(name))):
            from .cpython import find_and_listen  # loaded already, with the catalogues

            return find_and_listen(self, name, path, target)
        return None

    def wake(self) -> "Runtime | None":
        """The runtime, which is loaded when it is first needed. None if we have since been uninstalled."""
        if self.runtime is None:
            try:
                __import__("compatshim._runtime.runtime")
            except ImportError:
                return None
        return self.runtime

    def starting(self, module: "ModuleType | None", name: str) -> None:
        """A watched module is about to run. A namespace package has no code, and comes as None."""
        if runtime := self.wake():
            runtime.module_starting(module, name)

    def finished(self, module: "ModuleType | None", name: str) -> None:
        """It has run. If it raised, it comes as None."""
        if self.runtime is not None:
            self.runtime.module_finished(module, name)


FINDER = Finder()


def start(asked: bool = False) -> None:
    """Turn on the default patches if the environment, a parent process or the caller asks, unless some are on."""
    if FINDER.flags is not None or (FINDER.has_started and not asked):  # a .pth file runs twice in a venv
        return
    FINDER.has_started = True
    try:
        flags, inherited = Flags(), os.environ.get(INHERITED)
        if flags.switch is not False and (inherited or flags.switch or flags.auto or asked):
            FINDER.request = flags, inherited
            FINDER.watch(flags)
            # This early, only a sitecustomize or a COMPATSHIM_PATH can have a patched module imported already.
            may_be_late = asked or flags.path or not is_starting_up()
            if may_be_late and flags.catalogues.watched.keys() & sys.modules and (runtime := FINDER.wake()):
                runtime.apply_selection()
    except Exception as error:
        if not is_starting_up():
            raise
        warn(f"could not start: {error!r}")
