"""Loads a pickle a second time, on a device that exists, if its tensors were on a GPU that this machine lacks.

The first attempt is Qlib's own, so a load that works takes no longer and gives the same objects. Most of what Qlib
unpickles is data, so this module imports no torch.
"""

from __future__ import annotations

import os
from collections.abc import Callable
from contextvars import ContextVar
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.classes import descends_from
from compatshim.kit.context import holding
from compatshim.kit.overlay import Overlay
from compatshim.kit.torch.devices import is_missing
from compatshim.kit.torch.loading import relocate_storages, relocating

from .devices import replace_missing_devices

BUG = Bug(__name__)

# During a load: those of Qlib's torch models that it has rebuilt so far.
_models: ContextVar[list[Any] | None] = ContextVar("models", default=None)


def _load(patcher: Patcher, attempt: Callable[[], Any], rewind: Callable[[], bool]) -> Any:
    """rewind: prepares a second attempt, and says whether there can be one. A pipe can be read only once."""
    models: list[Any] = []
    with holding(_models, models):
        try:
            loaded, moved = attempt(), False
        except Exception as error:
            if "Attempting to deserialize object on" not in str(error) or not rewind():
                raise
            moved = True
        if moved:
            models.clear()
            relocate_storages(patcher)
            with relocating(BUG):
                loaded = attempt()
            replace_missing_devices(loaded)
    # A model whose `device` is missing can't predict, even if its weights were saved from the CPU.
    for model in models:
        if is_missing(vars(model).get("device")):
            if not moved:
                BUG.strikes()
            replace_missing_devices(model)
    return loaded


def _set_state(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> None:
    original(model, *args, **kwargs)
    models = _models.get()
    if models is not None:
        models.append(model)


def mend_torch_models(module: ModuleType, patcher: Patcher) -> None:
    for value in list(vars(module).values()):
        defined_here = isinstance(value, type) and value.__module__ == module.__name__
        if defined_here and descends_from(value, "qlib", "Model"):
            patcher.wrap(value, "__setstate__", _set_state)


def mend_hist(module: ModuleType, patcher: Patcher) -> None:
    from . import hist

    hist.mend(module, patcher)


def mend_serializable(module: ModuleType, patcher: Patcher) -> None:
    def load(original: Any, cls: Any, /, filepath: Any) -> Any:
        return _load(patcher, lambda: original(cls, filepath), lambda: os.path.isfile(filepath))

    patcher.wrap(patcher.expect(module, "Serializable"), "load", load, expects=["filepath"])


def mend_recorder(module: ModuleType, patcher: Patcher) -> None:
    def load(original: Any, /, *args: Any, **kwargs: Any) -> Any:
        return _load(patcher, lambda: original(*args, **kwargs), lambda: True)

    patcher.wrap(patcher.expect(module, "MLflowRecorder"), "load_object", load)


def mend_pickle_loads(module: ModuleType, patcher: Patcher) -> None:
    """For modules that call `pickle.load` in the middle of a function."""

    def with_second_attempt(pickle: Any) -> Overlay:
        def load(file: Any, **kwargs: Any) -> Any:
            start = file.tell() if getattr(file, "seekable", lambda: False)() else None

            def rewind() -> bool:
                if start is not None:
                    file.seek(start)
                return start is not None

            return _load(patcher, lambda: pickle.load(file, **kwargs), rewind)

        return Overlay(pickle, load=load)

    if hasattr(module, "pickle"):
        patcher.replace(module, "pickle", with_second_attempt)
