"""Turns compatshim on when Python starts, and wakes the runtime when a library with patches is imported.

This package runs in every Python of an environment, so it loads only what a bare interpreter already has.
"""

import os
import sys

from . import variables
from .variables import ID_VARIABLES, INHERITED, is_starting_up, split_ids, warn

TYPE_CHECKING = False  # importing typing would cost more than the whole start-up budget
if TYPE_CHECKING:
    from collections.abc import Iterator
    from importlib.machinery import ModuleSpec
    from typing import Any

    from .catalogues import Catalogues
    from .cpython import Listener


class Flags:
    """What the environment asks for at one moment. A bad value is a warning, never an error."""

    def __init__(self) -> None:
        stored = None if variables.IGNORE_AUTO in os.environ else variables.read_auto_file()
        self.switch = variables.read_switch("COMPATSHIM")
        self.auto = stored is not None
        self.strict = bool(variables.read_switch("COMPATSHIM_STRICT"))
        self.path = os.environ.get("COMPATSHIM_PATH", "")
        enable, disable, only = [
            (split_ids(os.environ.get(name, "")), split_ids((stored or {}).get(name, ""))) for name in ID_VARIABLES
        ]
        self.enable, self.disable, self.only = enable[0] + enable[1], disable[0] + disable[1], only[0] or only[1]
        self._catalogues: Catalogues | None = None
        self._listed_early = False
        for name in os.environ:
            if name[:6] in ("COMPAT", "compat") and name not in variables.VARIABLES:
                variables.warn_of_misspelling(name)
        if self.path or not all(map(variables.is_builtin, self.enable + self.disable + self.only)):
            from .catalogues import check_early

            check_early(self.path, (self.enable, self.disable, self.only))

    def could_watch(self, library: str) -> bool:
        """A quick test that spares listing the catalogues until Python imports something that they may patch."""
        if library[:1] == "_" or library in ("compatshim", "sitecustomize", "usercustomize"):
            return False
        return bool(self.path) or library not in getattr(sys, "stdlib_module_names", ())

    @property
    def catalogues(self) -> "Catalogues":
        """Listed when first needed. A list from during start-up is made again, since `sys.path` was still growing."""
        if self._catalogues is None or self._listed_early:
            from .catalogues import list_catalogues

            if self._catalogues is None or not is_starting_up():
                self._listed_early = is_starting_up()
                self._catalogues = list_catalogues(self.path, (self.enable, self.disable, self.only))
        return self._catalogues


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
        self.runtime: Listener | None = None
        """It sets itself here when it is imported."""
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

            return find_and_listen(self.wake, name, path, target)
        return None

    def wake(self) -> "Listener | None":
        """The runtime, which is loaded when it is first needed. None if we have since been uninstalled."""
        if self.runtime is None:
            try:
                __import__("compatshim._runtime.runtime")
            except ImportError:
                return None
        return self.runtime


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
