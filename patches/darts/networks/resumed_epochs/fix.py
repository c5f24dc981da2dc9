"""Raises the limit of a resumed fit by the epochs that its checkpoint has behind it."""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.lightning.adapter import attached_trainer

BUG = Bug(__name__)
_IS_ADDITIONAL = "_epochs_are_additional"


def _set_up(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    given = inspect.signature(original).bind(model, *args, **kwargs).arguments
    result = original(model, *args, **kwargs)
    if model.load_ckpt_path and given.get("epochs", 0) > 0 and given.get("trainer") is None:
        trainer = result["trainer"] if isinstance(result, dict) else result[0]
        setattr(trainer, _IS_ADDITIONAL, True)  # on the trainer, so that it reaches spawned ranks
    return result


def _resume(original: Any, network: Any, /, checkpoint: Any) -> None:
    original(network, checkpoint)
    trainer = attached_trainer(network)
    if trainer is not None and vars(trainer).pop(_IS_ADDITIONAL, False) and "loops" in checkpoint:
        if done := checkpoint["loops"]["fit_loop"]["epoch_progress"]["current"]["processed"]:
            BUG.strikes()
        trainer.fit_loop.max_epochs += done


def apply(module: ModuleType, patcher: Patcher) -> None:
    model = patcher.expect(module, "TorchForecastingModel")
    patcher.wrap(model, "_setup_for_train", _set_up, expects=["trainer", "epochs"])


def count_epochs(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "PLForecastingModule"), "on_load_checkpoint", _resume, expects=["checkpoint"])
