"""Calls back around the import of chosen modules. On the start-up path."""

import sys
from _thread import get_ident

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from importlib.machinery import ModuleSpec
    from types import ModuleType


class ImportHook:
    """A meta path finder that finds nothing itself: it only listens to what the other finders load."""

    def __init__(
        self,
        wants: "Callable[[str], bool]",
        starting: "Callable[[str], None]",
        finished: "Callable[[ModuleType, str], None]",
    ) -> None:
        self.wants, self.starting, self.finished = wants, starting, finished
        self._searching: set[tuple[int, str]] = set()

    def install(self) -> None:
        if self not in sys.meta_path[:1]:
            sys.meta_path = [self, *[finder for finder in sys.meta_path if finder is not self]]

    def uninstall(self) -> None:
        # A new list, because an import in another thread may be walking the old one.
        if self in sys.meta_path:
            sys.meta_path = [finder for finder in sys.meta_path if finder is not self]

    def find_spec(
        self, name: str, path: "Sequence[str] | None" = None, target: "ModuleType | None" = None
    ) -> "ModuleSpec | None":
        if not self.wants(name):
            return None
        search = (get_ident(), name)
        if search in self._searching:  # a finder like this one is asking all the others
            return None
        self._searching.add(search)
        try:
            for finder in sys.meta_path:
                spec = finder.find_spec(name, path, target) if hasattr(finder, "find_spec") else None
                if spec is not None:
                    if hasattr(spec.loader, "exec_module"):
                        from ._loader import listen

                        listen(spec, self)
                    elif spec.loader is None:  # a namespace package has no code to run
                        self.starting(name)
                    return spec
            return None
        finally:
            self._searching.discard(search)
