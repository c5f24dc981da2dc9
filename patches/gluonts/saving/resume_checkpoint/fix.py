"""Adds the training state to the checkpoint that GluonTS writes, because weights alone can't be resumed from.

The state is added to the finished weights-only checkpoint. Asking Lightning for a full one would run the callbacks'
saving hooks, and some of those replace the weights.
"""

from __future__ import annotations

import io
from collections.abc import Callable
from contextvars import ContextVar
from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher
from compatshim.kit.context import flag_during, holding
from compatshim.kit.lightning import adapter
from compatshim.kit.refusal import refusal

from ..._estimators import lightning_of

BUG = Bug(__name__)
_ID = "gluonts.resume_checkpoint"
_LEFT_OUT = "callbacks_left_out"
_in_estimator = ContextVar("in_estimator", default=False)
_saving_own = ContextVar("saving_own", default=False)
_OWN = "_saves_training_state"  # a plain attribute of GluonTS's callback, which it keeps in every rank


class _CannotResume(KeyError, ValueError):
    """Also a KeyError, which is what Lightning raises and a script may be catching."""

    __str__ = Exception.__str__


def _fit(original: Any, trainer: Any, /, *args: Any, **kwargs: Any) -> Any:
    if _in_estimator.get() and trainer.checkpoint_callback is not None:
        vars(trainer.checkpoint_callback)[_OWN] = True  # GluonTS puts its own first
    with holding(_in_estimator, False):
        return original(trainer, *args, **kwargs)


def _save_checkpoint(original: Any, callback: Any, /, *args: Any, **kwargs: Any) -> Any:
    with holding(_saving_own, hasattr(callback, _OWN)):
        return original(callback, *args, **kwargs)


def _without_tensors(value: Any) -> Any:
    if type(value) is dict:
        return {key: _without_tensors(item) for key, item in value.items()}
    if type(value) is list:
        return [_without_tensors(item) for item in value]
    return None if type(value) is torch.Tensor else value


def _loadable(readers: dict[str, Callable[[], Any]]) -> dict[str, Any]:
    """The states that can be read, and that GluonTS can reload with weights_only=True."""
    states = {}
    for name, read in readers.items():
        buffer = io.BytesIO()
        try:
            state = read()
            torch.save(_without_tensors(state), buffer)
            torch.load(io.BytesIO(buffer.getvalue()), map_location="cpu", weights_only=True)
        except Exception:
            continue
        if state != {}:
            states[name] = state
    return states


def _is_lightnings(method: Any) -> bool:
    return str(getattr(method, "__module__", "")).startswith("lightning.")


def _overrides(callback: Any, hook: str) -> bool:
    return getattr(getattr(callback, hook), "__qualname__", "") != f"Callback.{hook}"


def _left_out(callbacks: list[Any], saved: dict[str, Any]) -> list[str]:
    """The callbacks that a full checkpoint would hold more of."""

    def is_left_out(callback: Any) -> bool:
        if _overrides(callback, "on_save_checkpoint") and _overrides(callback, "on_load_checkpoint"):
            return True
        if callback.state_key in saved:
            return False
        return not _is_lightnings(callback.state_dict) or bool(callback.state_dict())

    return [callback.state_key for callback in callbacks if is_left_out(callback)]


def _build_checkpoint(original: Any, connector: Any, /, weights_only: Any = None) -> Any:
    checkpoint, trainer = original(connector, weights_only), connector.trainer
    if not (weights_only and _saving_own.get()):
        return checkpoint
    state = _loadable(
        {
            "optimizer_states": lambda: [trainer.strategy.optimizer_state(each) for each in trainer.optimizers],
            "lr_schedulers": lambda: [config.scheduler.state_dict() for config in trainer.lr_scheduler_configs],
            type(trainer.precision_plugin).__qualname__: trainer.precision_plugin.state_dict,
        }
    )
    # A user's own `state_dict` is a hook too, and doesn't run for this checkpoint unpatched.
    built_in = [callback for callback in trainer.callbacks if _is_lightnings(callback.state_dict)]
    callbacks = _loadable({callback.state_key: callback.state_dict for callback in built_in})
    return {**state, "callbacks": callbacks, _LEFT_OUT: _left_out(trainer.callbacks, callbacks), **checkpoint}


def _has_added_state(checkpoint: dict[str, Any]) -> bool:
    """Whether this patch wrote it. compatshim 0.2.0 kept no list, but unlike Lightning put the optimizer first."""
    return _LEFT_OUT in checkpoint or next(iter(checkpoint)) == "optimizer_states"


def _restore_model(original: Any, connector: Any) -> Any:
    trainer, checkpoint = connector.trainer, adapter.resumed_checkpoint(connector)
    if not checkpoint or trainer.state.fn != "fit":
        return original(connector)
    is_own = hasattr(trainer.checkpoint_callback, _OWN)
    can_resume = {"optimizer_states", "lr_schedulers"} <= checkpoint.keys()
    if _has_added_state(checkpoint) or (is_own and not can_resume):
        BUG.strikes()
    if is_own:
        if not can_resume:
            message = (
                f"{trainer.ckpt_path} lacks the optimizer's state, so training can't resume from it. To go on from "
                "its weights with a new optimizer, use estimator.train_from(predictor, data)."
            )
            raise _CannotResume(refusal(_ID, message))
        left_out = checkpoint.get(_LEFT_OUT, ())
        if _LEFT_OUT not in checkpoint and _has_added_state(checkpoint):
            own = [callback for callback in trainer.callbacks if callback is not trainer.checkpoint_callback]
            left_out = _left_out(own, checkpoint["callbacks"])
        if missing := [callback.state_key for callback in trainer.callbacks if callback.state_key in left_out]:
            message = (
                f"{trainer.ckpt_path} leaves out the state of {missing}, so they can't go on where they stopped. Add "
                "a ModelCheckpoint of your own to the callbacks, and resume from its file. To go on from these "
                "weights with new callbacks and a new optimizer, use estimator.train_from(predictor, data)."
            )
            raise _CannotResume(refusal(_ID, message))
    return original(connector)


def apply(module: ModuleType, patcher: Patcher) -> None:
    lightning = adapter.Lightning(patcher, lightning_of(module).__name__)
    patcher.wrap(patcher.expect(module, "PyTorchLightningEstimator"), "train_model", flag_during(_in_estimator))
    patcher.wrap(lightning_of(module).Trainer, "fit", _fit)
    lightning.wrap(adapter.CALLBACK_SAVES, _save_checkpoint)
    lightning.wrap(adapter.BUILD_CHECKPOINT, _build_checkpoint)
    lightning.wrap(adapter.RESTORE_MODEL, _restore_model)
