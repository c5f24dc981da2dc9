"""Imports no torch: most of what Qlib unpickles is data."""

from __future__ import annotations

import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

from compatshim import Patcher

from ..._devices import gpu_count, is_missing
from ..._lineage import descends_from
from ..._loading import relocate_storages, relocating, stand_in
from ..._overlay import Overlay


def _load(patcher: Patcher, attempt: Callable[[], Any]) -> Any:
    try:
        loaded = attempt()
    except Exception as error:
        if "Attempting to deserialize object on" not in str(error):
            raise
        relocate_storages(patcher)
        with relocating():
            loaded = attempt()
    if "torch" in sys.modules:
        _retarget(loaded, sys.modules["torch"], set())
    return loaded


def _retarget(value: Any, torch: Any, seen: set[int]) -> None:
    """Models, and some of their layers, keep the device that they send each batch to."""
    if isinstance(value, (str, int, float)) or id(value) in seen:
        return
    seen.add(id(value))
    if isinstance(value, (dict, list, tuple)):
        for item in value.values() if isinstance(value, dict) else value:
            _retarget(item, torch, seen)
    elif isinstance(value, torch.nn.Module) or descends_from(type(value), "qlib"):
        fields = getattr(value, "__dict__", {})
        for name, item in list(fields.items()):
            if isinstance(item, torch.device) and is_missing(item):
                fields[name] = torch.device(stand_in(item))
            elif name == "device" and isinstance(item, str) and is_missing(item):
                fields[name] = stand_in(item)
            else:
                _retarget(item, torch, seen)
        if fields.get("use_gpu") is True and not gpu_count():
            fields["use_gpu"] = False
        if isinstance(value, torch.nn.DataParallel) and any(index >= gpu_count() for index in value.device_ids):
            value.device_ids, value.output_device = [0] if gpu_count() else [], 0


def apply(module: ModuleType, patcher: Patcher) -> None:
    def load(original: Any, /, *args: Any, **kwargs: Any) -> Any:
        return _load(patcher, lambda: original(*args, **kwargs))

    def with_patient_load(pickle: Any) -> Overlay:
        def load_file(file: Any, **kwargs: Any) -> Any:
            start = file.tell()

            def attempt() -> Any:
                file.seek(start)
                return pickle.load(file, **kwargs)

            return _load(patcher, attempt)

        return Overlay(pickle, load=load_file)

    if module.__name__ == "qlib.utils.serial":
        patcher.wrap(patcher.expect(module, "Serializable"), "load", load)
    elif module.__name__ == "qlib.workflow.recorder":
        patcher.wrap(patcher.expect(module, "MLflowRecorder"), "load_object", load)
    elif hasattr(module, "pickle"):  # plain functions, which other modules have imported by name
        patcher.replace(module, "pickle", with_patient_load)
