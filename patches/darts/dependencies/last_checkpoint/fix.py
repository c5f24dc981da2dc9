"""Has darts' checkpoint callback renew the last checkpoint also when the validation loss did not improve."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.lightning.adapter import CALLBACK_SAVES_BEST, Lightning, count_step_as_saved

from ..._modules import LIGHTNING, is_darts_module

BUG = Bug(__name__)


def _is_darts_own(callback: Any) -> bool:
    has_names = callback.CHECKPOINT_NAME_LAST == "last-{epoch}" and str(callback.filename).startswith("best-{epoch}")
    return bool(has_names and callback.save_last is True)


def _save_best(original: Any, callback: Any, /, trainer: Any, *args: Any, **kwargs: Any) -> None:
    earlier = list(callback.best_k_models.values())
    original(callback, trainer, *args, **kwargs)
    if _is_darts_own(callback) and is_darts_module(type(trainer.lightning_module)):
        is_new_best = any(all(score is not each for each in earlier) for score in callback.best_k_models.values())
        if callback.monitor is not None and not is_new_best:
            BUG.strikes()
        count_step_as_saved(callback, trainer)


def apply(module: ModuleType, patcher: Patcher) -> None:
    Lightning(patcher, LIGHTNING).wrap(CALLBACK_SAVES_BEST, _save_best)
