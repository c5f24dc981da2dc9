from __future__ import annotations

from os import PathLike
from types import ModuleType
from typing import Any

from compatshim import Patcher

from ..._lightning import part
from ..._trust import OwnCheckpoints
from .._estimators import lightning_of


def apply(module: ModuleType, patcher: Patcher) -> None:
    package = lightning_of(module).__name__
    checkpoints = OwnCheckpoints(patcher, package, lambda cls: True)  # an estimator may train any module
    checkpoints.cover(patcher.expect(module, "PyTorchLightningEstimator"), "train_model")

    def launch(original: Any, launcher: Any, function: Any, /, *args: Any, trainer: Any = None, **kwargs: Any) -> Any:
        """Forked ranks write the checkpoint. In a resumed run, its path may instead come from the resumed file."""
        result = original(launcher, function, *args, trainer=trainer, **kwargs)
        resumed = any(isinstance(value, (str, PathLike)) for value in (*args, trainer and trainer.ckpt_path))
        if trainer is not None and trainer.checkpoint_callback is not None and not resumed:
            checkpoints.note(trainer.checkpoint_callback.best_model_path)
        return result

    launcher_class = part(patcher, package, "strategies.launchers.multiprocessing", "_MultiProcessingLauncher")
    patcher.wrap(launcher_class, "launch", launch, expects=["function", "trainer"])
