"""Has darts' checkpoint callback renew the last checkpoint also when the validation loss did not improve."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher

from .._modules import is_darts_module


def _save_best(original: Any, callback: Any, trainer: Any, /, *args: Any, **kwargs: Any) -> None:
    original(callback, trainer, *args, **kwargs)
    is_darts_own = vars(callback).get("CHECKPOINT_NAME_LAST") == "last-{epoch}" and callback.save_last is True
    if is_darts_own and is_darts_module(type(trainer.lightning_module)):
        # Lightning goes on to save the last checkpoint only if this step counts as saved.
        callback._last_global_step_saved = trainer.global_step


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "pl").callbacks.ModelCheckpoint, "_save_topk_checkpoint", _save_best)
