"""This process's selection, and the hook that wakes the engine. On the start-up path."""

import os
import sys

from ._flags import Flags, warn
from ._hook import ImportHook
from ._selection import Selection, decode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

    from ._engine import Engine

INHERITED = "_COMPATSHIM_SELECTION"

selection: "Selection | None" = None
_libraries: set[str] = set()
_engine: "Engine | None" = None
_started = False


def engine() -> "Engine":
    global _engine
    if _engine is None:
        from ._engine import ENGINE

        _engine = ENGINE
    return _engine


def _wants(name: str) -> bool:
    library = name.partition(".")[0]
    return library in _libraries and (name == library or (_engine is not None and _engine.is_target(name)))


def _starting(name: str) -> None:
    if selection is not None and name in _libraries:
        engine().prepare(selection, name)


def _finished(module: "ModuleType", name: str) -> None:
    if selection is not None:
        engine().module_ran(selection, module, name)


_hook = ImportHook(_wants, _starting, _finished)


def select(new: "Selection | None") -> None:
    """Make `new` the selection, and bring what is already imported into line with it."""
    global selection, _libraries
    selection = new
    _libraries = set()
    if new is not None and new.flags.switch is not False:
        _libraries = {folder.rsplit(os.sep, 2)[1] for folder in new.flags.folders.values()}
    if _libraries:
        _hook.install()
    else:
        _hook.uninstall()
    if _engine is not None or not _libraries.isdisjoint(sys.modules):
        engine().refresh(new)


def start(asked: bool = False) -> None:
    """Activate at interpreter start if the environment, a parent or `compatshim.auto` asks for it."""
    global _started
    if _started and (selection is not None or not asked):  # a .pth file runs twice in a venv
        return
    _started = True
    try:
        flags = Flags()
        if flags.switch is False:
            return
        if os.environ.get(INHERITED):
            select(decode(flags, os.environ[INHERITED]))
        elif flags.switch or flags.auto or asked:
            select(Selection(flags, {}).add(flags, [], [], None))
            # A sitecustomize runs again in each child; the script that imports compatshim.auto may not.
            if asked and _script_is_running():
                from ._children import share

                share(selection)
    except Exception as error:
        if _script_is_running():
            raise
        warn(f"could not start: {error!r}")


def _script_is_running() -> bool:
    return not getattr(getattr(sys.modules.get("site"), "__spec__", None), "_initializing", False)
