"""For commands that start other processes."""

import signal
import sys


def unwind_on_signals() -> None:
    """Make SIGTERM and SIGHUP raise SystemExit, so that clean-up code ends those processes too."""
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
