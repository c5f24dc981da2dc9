"""This process's selection, and the import hook that wakes the engine. On the start-up path."""

import os
import sys

from ._flags import Flags, warn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from types import ModuleType

    from ._engine import Engine
    from ._selection import Selection

INHERITED = "_COMPATSHIM_SELECTION"

_selection: "Selection | None" = None
_asked_at_start: "tuple[Flags, str | None] | None" = None  # becomes the selection when one is first needed
_libraries: "set[str]" = set()
_engine: "Engine | None" = None
_started = False


def selection() -> "Selection | None":
    global _selection
    if _selection is None and _asked_at_start is not None:
        from ._selection import decode, default

        flags, inherited = _asked_at_start
        _selection = decode(flags, inherited) if inherited else default(flags)
    return _selection


def engine() -> "Engine":
    global _engine
    if _engine is None:
        from ._engine import ENGINE

        _engine = ENGINE
    return _engine


class Hook:
    """A meta path finder that finds nothing itself: it only listens to what the other finders load."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> "ModuleSpec | None":
        library = name.partition(".")[0]
        if library in _libraries and (name == library or (_engine is not None and _engine.is_target(name))):
            try:
                from ._imports import find_and_listen
            except ImportError:  # we were uninstalled while this Python ran
                return None
            return find_and_listen(self, name, path, target)
        return None

    def starting(self, name: str) -> None:
        if name in _libraries:
            try:
                chosen = selection()
                engine().prepare(chosen, name)
            except ImportError:  # as in find_spec
                return
            engine().catch_up(name, submodules_only=True)
            if chosen is not selection():  # another thread changed it meanwhile
                settle()

    def finished(self, module: "ModuleType", name: str) -> None:
        if _engine is not None:
            _engine.module_ran(module, name)


_hook = Hook()


def _watch(flags: "Flags | None") -> None:
    global _libraries
    _libraries = set() if flags is None or flags.switch is False else flags.libraries
    # A new list, because an import in another thread may be walking the old one.
    if _libraries or _hook in sys.meta_path:
        sys.meta_path = [_hook] * bool(_libraries) + [finder for finder in sys.meta_path if finder is not _hook]


def choose(new: "Selection | None") -> None:
    """Make `new` the selection for imports from now on."""
    global _selection, _asked_at_start
    _selection, _asked_at_start = new, None
    _watch(new.flags if new else None)


def settle() -> None:
    """Bring what is already imported into line with the selection, which other threads may keep changing."""
    from ._imports import await_searches

    await_searches(_libraries.__contains__)
    while _engine is not None or not _libraries.isdisjoint(sys.modules):
        chosen = selection()
        engine().refresh(chosen)
        if chosen is selection():
            return


def start(asked: bool = False) -> None:
    """Activate if the environment, a parent process or the caller asks for it, and nothing is selected yet."""
    global _started, _asked_at_start
    if _selection or _asked_at_start or (_started and not asked):  # a .pth file runs twice in a venv
        return
    _started = True
    try:
        flags, inherited = Flags(), os.environ.get(INHERITED)
        if flags.switch is not False and (inherited or flags.switch or flags.auto or asked):
            _asked_at_start = flags, inherited
            _watch(flags)
            if _engine is not None or not _libraries.isdisjoint(sys.modules):
                settle()
    except Exception as error:
        if not is_starting_up():
            raise
        warn(f"could not start: {error!r}")


def is_starting_up() -> bool:
    return getattr(getattr(sys.modules.get("site"), "__spec__", None), "_initializing", False)
