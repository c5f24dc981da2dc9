"""Recognises the ModelCheckpoint that darts makes for save_checkpoints=True, before 0.48."""

from typing import Any

from .._modules import is_darts_module


def is_darts_own(callback: Any, trainer: Any) -> bool:
    has_names = callback.CHECKPOINT_NAME_LAST == "last-{epoch}" and str(callback.filename).startswith("best-{epoch}")
    return bool(has_names and callback.save_last is True and is_darts_module(type(trainer.lightning_module)))
