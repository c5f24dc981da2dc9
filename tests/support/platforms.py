"""What differs between Windows and the others, for the engine's tests."""

import multiprocessing
import sys

import pytest

IS_WINDOWS = sys.platform == "win32"
VENV_PYTHON = "Scripts/python.exe" if IS_WINDOWS else "bin/python"
START_METHODS = {"fork", "spawn", "forkserver"}.intersection(multiprocessing.get_all_start_methods())


def posix(needs):
    """Marks a test that needs something which Windows lacks."""
    return pytest.mark.skipif(IS_WINDOWS, reason=f"needs {needs}")


def on_posix(needs, *values):
    """The same for one of a test's cases."""
    return pytest.param(*values, marks=posix(needs))
