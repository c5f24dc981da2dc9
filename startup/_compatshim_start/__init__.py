"""Runs at every interpreter start, and loads compatshim only if something asks for it.

It is a package, because uv leaves the bytecode of a lone module behind when it uninstalls.

PYTEST_DONT_REWRITE: pytest would warn that it was imported before our plugin.
"""

import sys
from os import sep

AUTO_FILE = __file__.rsplit(sep, 2)[0] + sep + "compatshim-auto.txt"


def start() -> None:
    """Called by compatshim.pth."""
    import os  # as a global, the filter below would keep it alive, which slows Python's exit

    if sys.version_info >= (3, 15):
        _keep_our_imports_eager()
    if os.access(AUTO_FILE, os.F_OK) or os.getenv("COMPATSHIM") or os.getenv("_COMPATSHIM_SELECTION"):
        try:
            from compatshim._startup import start
        except ImportError:  # an editable install whose clone is gone
            return
        start()


if sys.version_info >= (3, 15):
    BEING_MENDED: set[str] = set()
    """Modules that a fix before import has lent something to. It is gone once they have run."""
    _OURS = ("compatshim", "_compatshim")

    def _keep_our_imports_eager() -> None:
        """A lazy `import compatshim.auto` would never run, since no code uses its name."""
        earlier = sys.get_lazy_imports_filter()
        if getattr(earlier, "__module__", None) == __name__:  # a .pth file may run twice
            return

        def may_be_lazy(importer: "str | None", name: str, fromlist: object) -> bool:
            if name.startswith(_OURS) or str(importer).startswith(_OURS) or importer in BEING_MENDED:
                return False
            if importer == "__main__":  # not before, because this costs a hundredth of Python's start
                atexit = __import__("atexit")
                atexit.unregister(_tell_if_never_run)
                atexit.register(_tell_if_never_run)
            return earlier is None or earlier(importer, name, fromlist)

        sys.set_lazy_imports_filter(may_be_lazy)

    def _tell_if_never_run() -> None:
        """The program may have replaced our filter."""
        is_off = getattr(getattr(sys.modules.get("compatshim._startup"), "FINDER", None), "flags", None) is None
        if "compatshim.auto" in sys.lazy_modules and "compatshim.auto" not in sys.modules and is_off:
            said = "`import compatshim.auto` was lazy and never ran, so nothing was patched. Call compatshim.apply()"
            print(f"compatshim: {said}", file=sys.stderr)
