"""Lets train() reload the checkpoint that it has just written, which torch.load now refuses by default."""

from __future__ import annotations

from os import PathLike
from types import ModuleType
from typing import Any

from compatshim import Patcher
from compatshim.kit.lightning.adapter import LAUNCH_RANKS, Lightning
from compatshim.kit.lightning.trust import OwnCheckpoints, note_written

from ..._estimators import lightning_of


def apply(module: ModuleType, patcher: Patcher) -> None:
    package = lightning_of(module).__name__
    checkpoints = OwnCheckpoints(patcher, package, lambda cls: True)  # an estimator may train any module
    checkpoints.cover(patcher.expect(module, "PyTorchLightningEstimator"), "train_model")

    def launch(original: Any, launcher: Any, function: Any, /, *args: Any, trainer: Any = None, **kwargs: Any) -> Any:
        """Forked ranks write the checkpoint. In a resumed run, its path may instead come from the resumed file."""
        result = original(launcher, function, *args, trainer=trainer, **kwargs)
        resumed = any(isinstance(value, (str, PathLike)) for value in (*args, trainer and trainer.ckpt_path))
        if trainer is not None and trainer.checkpoint_callback is not None and not resumed:
            note_written(trainer.checkpoint_callback.best_model_path)
        return result

    Lightning(patcher, package).wrap(LAUNCH_RANKS, launch)
