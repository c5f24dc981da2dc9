from __future__ import annotations

import io
import warnings
from contextvars import ContextVar
from types import ModuleType
from typing import Any

import torch

from compatshim import CompatshimWarning, Patcher

from ..._context import flag_during, holding
from ..._lightning import part
from .._estimators import lightning_of

_in_estimator = ContextVar("in_estimator", default=False)
_saving_own = ContextVar("saving_own", default=False)
_OWN = "_saves_training_state"  # a plain attribute of GluonTS's callback, which it keeps in every rank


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


def _loads_safely(value: Any) -> bool:
    buffer = io.BytesIO()
    try:
        torch.save(_without_tensors(value), buffer)
        torch.load(io.BytesIO(buffer.getvalue()), map_location="cpu", weights_only=True)
    except Exception:
        return False
    return True


def _dump_checkpoint(original: Any, connector: Any, /, weights_only: Any = None) -> Any:
    """GluonTS reloads the file with weights_only=True, so whatever that would refuse stays out."""
    if not (weights_only and _saving_own.get()):
        return original(connector, weights_only)
    checkpoint = original(connector, False)
    states = checkpoint.get("callbacks", {})
    refused = [key for key, state in states.items() if not _loads_safely(state)]
    checkpoint["callbacks"] = {key: state for key, state in states.items() if key not in refused}
    for key in checkpoint.keys() - {"state_dict"}:
        if not _loads_safely(checkpoint[key]):
            refused.append(key)
            del checkpoint[key]
    if refused:
        message = f"The checkpoint leaves out the state of {sorted(refused)}, which weights_only=True would refuse."
        warnings.warn(message, CompatshimWarning, stacklevel=2)
    return checkpoint


def _restore_model(original: Any, connector: Any) -> Any:
    trainer, checkpoint = connector.trainer, connector._loaded_checkpoint
    resuming = checkpoint and trainer.state.fn == "fit" and hasattr(trainer.checkpoint_callback, _OWN)
    if resuming and not {"optimizer_states", "lr_schedulers"} <= checkpoint.keys():
        raise ValueError(
            f"{trainer.ckpt_path} lacks the optimizer's state, so training can't resume from it. To go on from its "
            "weights with a new optimizer, use estimator.train_from(predictor, data)."
        )
    return original(connector)


def apply(module: ModuleType, patcher: Patcher) -> None:
    lightning = lightning_of(module)
    connector = part(patcher, lightning.__name__, "trainer.connectors.checkpoint_connector", "_CheckpointConnector")
    patcher.wrap(patcher.expect(module, "PyTorchLightningEstimator"), "train_model", flag_during(_in_estimator))
    patcher.wrap(lightning.Trainer, "fit", _fit)
    patcher.wrap(lightning.callbacks.ModelCheckpoint, "_save_checkpoint", _save_checkpoint)
    patcher.wrap(connector, "dump_checkpoint", _dump_checkpoint, expects=["weights_only"])
    patcher.wrap(connector, "restore_model", _restore_model)
