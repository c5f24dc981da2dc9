"""Runs at every interpreter start, and loads compatshim only if something asks for it.

It is a package, because uv leaves the bytecode of a lone module behind when it uninstalls.

PYTEST_DONT_REWRITE: pytest would warn that it was imported before our plugin.
"""

import os

AUTO_FILE = __file__.rsplit(os.sep, 2)[0] + os.sep + "compatshim-auto.txt"


def start() -> None:
    """Called by compatshim.pth."""
    if os.access(AUTO_FILE, os.F_OK) or os.getenv("COMPATSHIM") or os.getenv("_COMPATSHIM_SELECTION"):
        try:
            from compatshim._startup import start
        except ImportError:  # an editable install whose clone is gone
            return
        start()
