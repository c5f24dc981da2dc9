"""Adds the names that torchaudio 2.9 removed, and `filepath=`, the name of the first argument in 2.0.

Speech packages use them while they are imported. A name that exists already, such as a script's own, is left alone.
"""

from __future__ import annotations

import functools
import sys
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from types import ModuleType
from typing import Any

from compatshim import Patcher

from . import backends, names

_NAMES = ("AudioMetaData", "info", "list_audio_backends", "get_audio_backend", "set_audio_backend")


def _submodule(patcher: Patcher, parent: ModuleType, name: str, is_package: bool) -> ModuleType:
    full_name = f"{parent.__name__}.{name}"
    module = getattr(parent, name, None) or sys.modules.get(full_name)
    if module is None:
        module = sys.modules[full_name] = module_from_spec(ModuleSpec(full_name, None, is_package=is_package))

        def forget() -> None:
            if sys.modules.get(full_name) is module:
                del sys.modules[full_name]

        patcher.on_revert(forget)
    patcher.add(parent, name, module)
    return module


def _named(function: Any, module: str, name: str) -> Any:
    """A copy that pickle finds as `module.name`."""

    @functools.wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        return function(*args, **kwargs)

    call.__module__, call.__name__, call.__qualname__ = module, name, name
    return call


def _taking_filepath(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    if "filepath" in kwargs and not args and "uri" not in kwargs:
        names.BUG.strikes()
        args = (kwargs.pop("filepath"),)
    return original(*args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    for name in _NAMES:
        value = getattr(names, name)
        value.__module__ = module.__name__  # pickled by the name that it had in torchaudio
        patcher.add(module, name, value)
    for name in ("load", "save"):
        patcher.wrap(module, name, _taking_filepath)
    package = _submodule(patcher, module, "backend", True)
    for name, functions in backends.MODULES.items():
        backend = _submodule(patcher, package, name, False)
        patcher.add(backend, "AudioMetaData", module.AudioMetaData)
        for attribute, function in functions.items():
            patcher.add(backend, attribute, _named(function, f"{module.__name__}.backend.{name}", attribute))
