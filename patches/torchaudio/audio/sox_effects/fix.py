"""Brings back `sox_effects` and `utils.sox_utils`. Neither is loaded until a script asks for it."""

from __future__ import annotations

import importlib
import os
from types import ModuleType

from compatshim import Patcher
from compatshim.kit.submodules import provide_submodules

_HERE = os.path.dirname(__file__)


def _provide(package: ModuleType, patcher: Patcher, name: str) -> None:
    def attribute(wanted: str) -> ModuleType:
        if wanted != name:
            raise AttributeError(f"module {package.__name__!r} has no attribute {wanted!r}")
        if name == "sox_effects":  # without SoX, hasattr stays false, and a script keeps its own fallback
            importlib.import_module(f"{__package__}.program").locate()
        return importlib.import_module(f"{package.__name__}.{name}")

    provide_submodules(package, patcher, os.path.join(_HERE, f"for_{package.__name__.rpartition('.')[2]}"))
    patcher.add(package, "__getattr__", attribute)


def provide_effects(module: ModuleType, patcher: Patcher) -> None:
    _provide(module, patcher, "sox_effects")


def provide_utils(module: ModuleType, patcher: Patcher) -> None:
    _provide(module, patcher, "sox_utils")
