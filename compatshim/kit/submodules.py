"""Brings back a module that a library has removed."""

from __future__ import annotations

import os
import sys
from types import ModuleType

from compatshim import Patcher


def provide_submodules(package: ModuleType, patcher: Patcher, folder: str) -> None:
    """Let the files in `folder` be imported as modules of `package`. None is loaded until someone imports it."""

    def forget() -> None:
        for name, module in sys.modules.copy().items():
            if name.startswith(f"{package.__name__}.") and str(getattr(module, "__file__", "")).startswith(
                folder + os.sep
            ):
                del sys.modules[name]
                vars(package).pop(name.removeprefix(f"{package.__name__}."), None)

    patcher.replace(package, "__path__", lambda folders: [*folders, folder])
    patcher.on_revert(forget)
