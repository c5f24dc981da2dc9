"""Has darts' checkpoint callback forget a file of an earlier step, and so not link the last checkpoint to it."""

from __future__ import annotations

import os
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.lightning.adapter import CALLBACK_SAVES_BEST, Lightning, forget_last_saved_file, last_saved_file

from ..._modules import LIGHTNING
from .._own_callback import is_darts_own

BUG = Bug(__name__)


def _save_best(original: Any, callback: Any, /, trainer: Any, *args: Any, **kwargs: Any) -> None:
    if not is_darts_own(callback, trainer):
        original(callback, trainer, *args, **kwargs)
        return
    earlier = last_saved_file(callback)
    forget_last_saved_file(callback)
    original(callback, trainer, *args, **kwargs)
    if earlier and not last_saved_file(callback) and callback.save_top_k != 0:
        BUG.strikes()
        # Within one epoch the name stays, and writing through the link would replace the best checkpoint.
        if trainer.is_global_zero and os.path.islink(callback.last_model_path):
            os.remove(callback.last_model_path)


def apply(module: ModuleType, patcher: Patcher) -> None:
    Lightning(patcher, LIGHTNING).wrap(CALLBACK_SAVES_BEST, _save_best)
