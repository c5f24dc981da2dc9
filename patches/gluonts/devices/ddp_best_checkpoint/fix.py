"""Sends the best checkpoint to the ranks that can't read it, because train() reloads it on every rank."""

from __future__ import annotations

import hashlib
import os
import shutil
import tempfile
import uuid
from contextvars import ContextVar
from pathlib import Path
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.context import holding
from compatshim.kit.lightning.adapter import RUN_STAGE, Lightning, starts_workers
from compatshim.kit.lightning.trust import note_written, was_written
from compatshim.kit.torch.ranks import from_first_rank, gather, is_distributed

from ..._estimators import lightning_of

BUG = Bug(__name__)

# The trainer's attribute that names the folder for copies. It travels with the trainer to spawned ranks.
_FOLDER = "_best_checkpoint_folder"
# The trainers that the present train_model() has started, or None where a fit is not GluonTS's own.
_trainers: ContextVar[list[Any] | None] = ContextVar("trainers", default=None)


def _train_model(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    trainers: list[Any] = []
    try:
        with holding(_trainers, trainers):
            return original(*args, **kwargs)
    finally:
        for trainer in trainers:
            folder, callback = vars(trainer).pop(_FOLDER), trainer.checkpoint_callback
            if callback.best_model_path.startswith(folder):
                callback.best_model_path = os.path.join(callback.dirpath or "", Path(callback.best_model_path).name)
            shutil.rmtree(folder, ignore_errors=True)


def _fit(original: Any, trainer: Any, /, *args: Any, **kwargs: Any) -> Any:
    trainers = _trainers.get()
    if trainers is not None and trainer.world_size > 1 and trainer.checkpoint_callback is not None:
        vars(trainer)[_FOLDER] = os.path.join(tempfile.gettempdir(), f"compatshim-{uuid.uuid4().hex}")
        trainers.append(trainer)
    with holding(_trainers, None):
        return original(trainer, *args, **kwargs)


def _fingerprint(path: str) -> bytes | None:
    """A hash of the file, since another run may have left a different one there. None unless it is a local file."""
    try:
        return hashlib.sha256(Path(path).read_bytes()).digest()
    except OSError:
        return None


def _share(trainer: Any) -> None:
    callback = trainer.checkpoint_callback
    path = callback.best_model_path
    wanted = from_first_rank(_fingerprint(path) if trainer.is_global_zero else None)
    lacking = gather(wanted is not None and not trainer.is_global_zero and _fingerprint(path) != wanted)
    if not any(lacking):
        return
    BUG.strikes()
    content = from_first_rank(Path(path).read_bytes() if trainer.is_global_zero else b"")
    # Spawned ranks share the folder, and only the first one's path goes back to the launching process.
    if path and lacking[trainer.global_rank] and not (starts_workers(trainer) and trainer.local_rank):
        copy = Path(vars(trainer)[_FOLDER], Path(path).name)
        copy.parent.mkdir(mode=0o700)
        copy.write_bytes(content)
        callback.best_model_path = str(copy)
        if was_written(path):
            note_written(copy)


def _run_stage(original: Any, trainer: Any) -> Any:
    result = original(trainer)
    if _FOLDER in vars(trainer) and trainer.state.fn == "fit" and is_distributed(trainer):
        _share(trainer)
    return result


def apply(module: ModuleType, patcher: Patcher) -> None:
    lightning = lightning_of(module)
    patcher.wrap(patcher.expect(module, "PyTorchLightningEstimator"), "train_model", _train_model)
    patcher.wrap(lightning.Trainer, "fit", _fit)
    Lightning(patcher, lightning.__name__).wrap(RUN_STAGE, _run_stage)
