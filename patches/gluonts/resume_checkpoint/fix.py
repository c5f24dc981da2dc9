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

from compatshim import Patcher
from compatshim.kit.context import flag_during, holding
from compatshim.kit.lightning import adapter
from compatshim.kit.warning import warn

from .._estimators import lightning_of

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
    return {**state, "callbacks": callbacks, **checkpoint}


def _restore_model(original: Any, connector: Any) -> Any:
    trainer, checkpoint = connector.trainer, adapter.resumed_checkpoint(connector)
    if checkpoint and trainer.state.fn == "fit" and hasattr(trainer.checkpoint_callback, _OWN):
        if not {"optimizer_states", "lr_schedulers"} <= checkpoint.keys():
            raise _CannotResume(
                f"{trainer.ckpt_path} lacks the optimizer's state, so training can't resume from it. To go on from "
                "its weights with a new optimizer, use estimator.train_from(predictor, data)."
            )
        stateful = [callback.state_key for callback in trainer.callbacks if not _is_lightnings(callback.state_dict)]
        if missing := [key for key in stateful if key not in checkpoint.get("callbacks", ())]:
            warn(
                f"The checkpoint leaves out the state of {missing}, so they start afresh. To keep it, add a "
                "ModelCheckpoint of your own to the callbacks, and resume from its file."
            )
    return original(connector)


def apply(module: ModuleType, patcher: Patcher) -> None:
    lightning = adapter.Lightning(patcher, lightning_of(module).__name__)
    patcher.wrap(patcher.expect(module, "PyTorchLightningEstimator"), "train_model", flag_during(_in_estimator))
    patcher.wrap(lightning_of(module).Trainer, "fit", _fit)
    lightning.wrap(adapter.CALLBACK_SAVES, _save_checkpoint)
    lightning.wrap(adapter.BUILD_CHECKPOINT, _build_checkpoint)
    lightning.wrap(adapter.RESTORE_MODEL, _restore_model)
