from __future__ import annotations

import sys
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from types import ModuleType

from compatshim import Patcher

from . import names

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


def apply(module: ModuleType, patcher: Patcher) -> None:
    for name in _NAMES:
        value = getattr(names, name)
        value.__module__ = module.__name__  # pickled by the name that it had in torchaudio
        patcher.add(module, name, value)
    common = _submodule(patcher, _submodule(patcher, module, "backend", True), "common", False)
    patcher.add(common, "AudioMetaData", module.AudioMetaData)
