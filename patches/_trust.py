"""Lifts torch.load's weights_only default for chosen loads. Every other load keeps it."""

from __future__ import annotations

import importlib
import os
from collections.abc import Callable
from contextlib import AbstractContextManager
from contextvars import ContextVar
from types import ModuleType
from typing import Any

from compatshim import Patcher

from ._context import holding
from ._lightning import part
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

        fabric = "lightning.fabric" if package == "lightning.pytorch" else "lightning_fabric"
        self.reach(importlib.import_module(f"{fabric}.utilities.cloud_io"))
        core = importlib.import_module(f"{package}.core.module")
        self._patcher.wrap(core, "_load_from_checkpoint", load_model, expects=["cls", "checkpoint_path"])
        connector = part(self._patcher, package, "trainer.connectors.checkpoint_connector", "_CheckpointConnector")
        self._patcher.wrap(connector, "resume_start", resume, expects=["checkpoint_path"])


class OwnCheckpoints:
    """Trusts a checkpoint only within the call that wrote it."""

    def __init__(self, patcher: Patcher, package: str, owns: Callable[[type[Any]], bool]) -> None:
        self._patcher, self._package = patcher, package
        self._written: ContextVar[set[str] | None] = ContextVar("written", default=None)

        def save(original: Any, trainer: Any, /, filepath: Any, *args: Any, **kwargs: Any) -> Any:
            result = original(trainer, filepath, *args, **kwargs)
            self.note(filepath)
            return result

        def trusts(cls: type[Any], path: Any) -> bool:
            return owns(cls) and isinstance(path, (str, os.PathLike)) and os.fspath(path) in (self._written.get() or ())

        patcher.wrap(part(patcher, package, "trainer", "Trainer"), "save_checkpoint", save, expects=["filepath"])
        Trust(patcher).grant_checkpoints(package, trusts)

    def note(self, path: Any) -> None:
        written = self._written.get()
        if written is not None and isinstance(path, (str, os.PathLike)):
            written.add(os.fspath(path))

    def cover(self, owner: object, name: str) -> None:
        def call(original: Any, /, *args: Any, **kwargs: Any) -> Any:
            with holding(self._written, set()):
                return original(*args, **kwargs)

        self._patcher.wrap(owner, name, call)

    def cover_tuners(self) -> None:
        """Each saves the model, tries things on it, and restores it."""
        self.cover(part(self._patcher, self._package, "callbacks", "LearningRateFinder"), "lr_find")
        self.cover(part(self._patcher, self._package, "callbacks", "BatchSizeFinder"), "scale_batch_size")
