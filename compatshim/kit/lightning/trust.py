"""Lifts torch.load's weights_only default for chosen loads. Every other load keeps it."""

from __future__ import annotations

import os
import pickle
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from contextvars import ContextVar
from types import ModuleType
from typing import Any

from compatshim import Patcher
from compatshim.kit.context import holding
from compatshim.kit.lightning.adapter import LOAD_MODEL, READ_RESUMED, Lightning
from compatshim.kit.overlay import Overlay
from compatshim.kit.torch.own_files import load_if_own, remembering, watch_saves
from compatshim.kit.torch.trusted_folders import load_if_trusted, load_in_full


def _is_refused_by_default(f: Any) -> bool:
    """Whether torch.load's default would refuse this path or open file. It lists the pickle's names, and runs none."""
    import torch

    if os.environ.get("TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD") in ("1", "y", "yes", "true"):
        return False
    with suppress(Exception):  # the load itself will report a file that can't be read
        start = f.tell() if hasattr(f, "read") else None
        try:
            return bool(torch.serialization.get_unsafe_globals_in_checkpoint(f))
        except pickle.UnpicklingError:  # an instruction that the default does not support
            return True
        finally:
            if start is not None:
                f.seek(start)
    return False


class Trust:
    """Lets chosen calls load any object. It holds only in the calling thread, and for the modules that it reaches.

    `load(torch.load, file, ...)` does the loading, and so decides which files are trusted.
    The patch's bug strikes when it loads in full a file that torch would have refused.
    """

    def __init__(self, patcher: Patcher, load: Callable[..., Any] = load_if_trusted) -> None:
        self._patcher, self._load = patcher, load
        self._granted = ContextVar("granted", default=False)

    def reach(self, module: ModuleType) -> None:
        """Extend the trust to the `torch.load` calls in `module`."""

        def overlay(torch: Any) -> Overlay:
            def load_and_strike(f: Any, *args: Any, **kwargs: Any) -> Any:
                if kwargs.get("weights_only") is False and _is_refused_by_default(f):
                    self._patcher.bug.strikes()
                return torch.load(f, *args, **kwargs)

            def load(*args: Any, **kwargs: Any) -> Any:
                if self._granted.get() and kwargs.get("weights_only") is None:
                    return self._load(load_and_strike, *args, **kwargs)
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


def trust_own_checkpoints(patcher: Patcher, package: str, owns: Callable[[type[Any]], bool]) -> None:
    """Let Lightning load in full the checkpoints that this process saved, for classes for which `owns` is true."""

    def save(original: Any, trainer: Any, /, *args: Any, **kwargs: Any) -> Any:
        with remembering() if owns(type(trainer.lightning_module)) else nullcontext():
            return original(trainer, *args, **kwargs)

    lightning = Lightning(patcher, package)
    watch_saves(lightning.file_reader(), patcher)
    patcher.wrap(lightning.get("trainer", "Trainer"), "save_checkpoint", save)
    Trust(patcher, load_if_own).grant_checkpoints(package, lambda cls, path: owns(cls))


# The checkpoints written so far by the call that is covered, and whether each was hashed. None outside such a call.
_written: ContextVar[dict[str, bool] | None] = ContextVar("written", default=None)


def note_written(path: Any, is_hashed: bool = False) -> None:
    """Count `path` as written by the present call. One that another rank wrote is not hashed."""
    written = _written.get()
    if written is not None and isinstance(path, (str, os.PathLike)):
        written[os.fspath(path)] = is_hashed


def was_written(path: Any) -> bool:
    """Whether the present call wrote `path`, on any rank."""
    return _was_written(path, True) or _was_written(path, False)


def _was_written(path: Any, is_hashed: bool) -> bool:
    return isinstance(path, (str, os.PathLike)) and (_written.get() or {}).get(os.fspath(path)) is is_hashed


class OwnCheckpoints:
    """Trusts a checkpoint only within the call that wrote it. If this process wrote it, it must be unchanged."""

    def __init__(self, patcher: Patcher, package: str, owns: Callable[[type[Any]], bool]) -> None:
        self._patcher, self._lightning = patcher, Lightning(patcher, package)

        def save(original: Any, trainer: Any, /, filepath: Any, *args: Any, **kwargs: Any) -> Any:
            if _written.get() is None:
                return original(trainer, filepath, *args, **kwargs)
            with remembering() as digests:
                result = original(trainer, filepath, *args, **kwargs)
            note_written(filepath, bool(digests))
            return result

        watch_saves(self._lightning.file_reader(), patcher)
        patcher.wrap(self._lightning.get("trainer", "Trainer"), "save_checkpoint", save, expects=["filepath"])
        Trust(patcher, load_if_own).grant_checkpoints(package, lambda cls, path: owns(cls) and _was_written(path, True))
        Trust(patcher, load_in_full).grant_checkpoints(
            package, lambda cls, path: owns(cls) and _was_written(path, False)
        )

    def cover(self, owner: object, name: str) -> None:
        """Within each call of this function or method, trust the checkpoints that the call itself writes."""

        def call(original: Any, /, *args: Any, **kwargs: Any) -> Any:
            with holding(_written, {}):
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
