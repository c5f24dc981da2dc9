"""Has darts' checkpoint callback renew the last checkpoint also when the validation loss did not improve."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.lightning.adapter import CALLBACK_SAVES_BEST, Lightning, count_step_as_saved

from ..._modules import LIGHTNING
from .._own_callback import is_darts_own

BUG = Bug(__name__)


def _save_best(original: Any, callback: Any, /, trainer: Any, *args: Any, **kwargs: Any) -> None:
    earlier = list(callback.best_k_models.values())
    original(callback, trainer, *args, **kwargs)
    if is_darts_own(callback, trainer):
        is_new_best = any(all(score is not each for each in earlier) for score in callback.best_k_models.values())
        if callback.monitor is not None and not is_new_best:
            BUG.strikes()
        count_step_as_saved(callback, trainer)


def apply(module: ModuleType, patcher: Patcher) -> None:
    Lightning(patcher, LIGHTNING).wrap(CALLBACK_SAVES_BEST, _save_best)
