"""Lifts torch.load's weights_only default for chosen loads. Every other load keeps it."""

from __future__ import annotations

import os
import pickle
from collections.abc import Callable
from contextlib import AbstractContextManager
from contextvars import ContextVar
from types import ModuleType
from typing import Any

from compatshim import Patcher
from compatshim.kit.context import holding
from compatshim.kit.lightning.adapter import LOAD_MODEL, READ_RESUMED, Lightning
from compatshim.kit.overlay import Overlay


class Trust:
    """Lets chosen calls load any object. It holds only in the calling thread, and for the modules that it reaches."""

    def __init__(self, patcher: Patcher) -> None:
        self._patcher = patcher
        self._granted = ContextVar("granted", default=False)

    def reach(self, module: ModuleType) -> None:
        """Extend the trust to the `torch.load` calls in `module`."""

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
        """Trust whatever this function or method loads, unless its caller passes weights_only=True."""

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
        """Within each call of this function or method, trust the checkpoints that the call itself writes."""

        def call(original: Any, /, *args: Any, **kwargs: Any) -> Any:
            with holding(_written, set()):
                return original(*args, **kwargs)

        self._patcher.wrap(owner, name, call)

    def cover_tuners(self) -> None:
        """Cover the two tuners. Each saves the model, tries things on it, and restores it."""
        self.cover(self._lightning.get("callbacks", "LearningRateFinder"), "lr_find")
        self.cover(self._lightning.get("callbacks", "BatchSizeFinder"), "scale_batch_size")


def notice_refusals(tell: Callable[[BaseException], None], wanted: Callable[..., bool] = lambda *_: True) -> Any:
    """A wrapper for a loader. It calls `tell` when torch's default refuses a file, and `wanted(*the arguments)`."""

    def load(original: Any, /, *args: Any, **kwargs: Any) -> Any:
        try:
            return original(*args, **kwargs)
        except pickle.UnpicklingError as error:
            was_asked_for = kwargs.get("weights_only") or os.environ.get("TORCH_FORCE_WEIGHTS_ONLY_LOAD", "0") != "0"
            if "Weights only load failed" in str(error) and not was_asked_for and wanted(*args):
                tell(error)
            raise

    return load


def notice_refused_checkpoints(
    lightning: Lightning, tell: Callable[[BaseException], None], owns: Callable[[type[Any]], bool]
) -> None:
    """As `notice_refusals`, for each checkpoint that Lightning loads into a class for which `owns` is true."""
    lightning.wrap(LOAD_MODEL, notice_refusals(tell, lambda cls, *_: owns(cls)))
    lightning.wrap(
        READ_RESUMED, notice_refusals(tell, lambda connector, *_: owns(type(connector.trainer.lightning_module)))
    )
