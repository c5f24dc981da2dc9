"""Lifts torch.load's weights_only default for chosen loads. Every other load keeps it."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import AbstractContextManager
from contextvars import ContextVar
from types import ModuleType
from typing import Any

from compatshim import Patcher

from ._context import holding
from ._lightning import LOAD_MODEL, READ_RESUMED, Lightning
from ._overlay import Overlay


class Trust:
    """Holds only in the thread that granted it, and only for the torch.load calls of the modules it reaches."""

    def __init__(self, patcher: Patcher) -> None:
        self._patcher = patcher
        self._granted = ContextVar("granted", default=False)

    def reach(self, module: ModuleType) -> None:
        def overlay(torch: Any) -> Overlay:
            def load(*args: Any, **kwargs: Any) -> Any:
                if self._granted.get() and kwargs.get("weights_only") is None:
                    kwargs["weights_only"] = False
                return torch.load(*args, **kwargs)

            return Overlay(torch, load=load)

        self._patcher.replace(module, "torch", overlay)

    def _granting(self, wanted: bool, kwargs: dict[str, Any]) -> AbstractContextManager[None]:
        return holding(self._granted, wanted and not kwargs.get("weights_only"))

    def grant_during(self, owner: object, name: str) -> None:
        def call(original: Any, /, *args: Any, **kwargs: Any) -> Any:
            with self._granting(True, kwargs):
                return original(*args, **kwargs)

        self._patcher.wrap(owner, name, call)

    def grant_checkpoints(self, package: str, trusts: Callable[[type[Any], Any], bool]) -> None:
        """Cover each checkpoint that Lightning loads, if `trusts(the model's class, the path)`."""

        def load_model(original: Any, cls: type[Any], checkpoint_path: Any, /, *args: Any, **kwargs: Any) -> Any:
            with self._granting(trusts(cls, checkpoint_path), kwargs):
                return original(cls, checkpoint_path, *args, **kwargs)

        def resume(original: Any, connector: Any, /, checkpoint_path: Any = None, *args: Any, **kwargs: Any) -> Any:
            with self._granting(trusts(type(connector.trainer.lightning_module), checkpoint_path), kwargs):
                return original(connector, checkpoint_path, *args, **kwargs)

        lightning = Lightning(self._patcher, package)
        self.reach(lightning.file_reader())
        lightning.wrap(LOAD_MODEL, load_model)
        lightning.wrap(READ_RESUMED, resume)


# The checkpoints written so far by the call that is covered, or None outside such a call.
_written: ContextVar[set[str] | None] = ContextVar("written", default=None)


def note_written(path: Any) -> None:
    """Count `path` as written by the present call."""
    written = _written.get()
    if written is not None and isinstance(path, (str, os.PathLike)):
        written.add(os.fspath(path))


def was_written(path: Any) -> bool:
    """Whether the present call wrote `path`."""
    return isinstance(path, (str, os.PathLike)) and os.fspath(path) in (_written.get() or ())


class OwnCheckpoints:
    """Trusts a checkpoint only within the call that wrote it."""

    def __init__(self, patcher: Patcher, package: str, owns: Callable[[type[Any]], bool]) -> None:
        self._patcher, self._lightning = patcher, Lightning(patcher, package)

        def save(original: Any, trainer: Any, /, filepath: Any, *args: Any, **kwargs: Any) -> Any:
            result = original(trainer, filepath, *args, **kwargs)
            note_written(filepath)
            return result

        patcher.wrap(self._lightning.get("trainer", "Trainer"), "save_checkpoint", save, expects=["filepath"])
        Trust(patcher).grant_checkpoints(package, lambda cls, path: owns(cls) and was_written(path))

    def cover(self, owner: object, name: str) -> None:
        def call(original: Any, /, *args: Any, **kwargs: Any) -> Any:
            with holding(_written, set()):
                return original(*args, **kwargs)

        self._patcher.wrap(owner, name, call)

    def cover_tuners(self) -> None:
        """Each saves the model, tries things on it, and restores it."""
        self.cover(self._lightning.get("callbacks", "LearningRateFinder"), "lr_find")
        self.cover(self._lightning.get("callbacks", "BatchSizeFinder"), "scale_batch_size")
