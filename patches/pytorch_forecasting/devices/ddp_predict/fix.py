"""Gathers the results of all ranks, because Lightning gives each rank only some of the samples."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher
from compatshim.kit.classes import descends_from
from compatshim.kit.lightning import split_predict
from compatshim.kit.lightning.adapter import Lightning, splits_loaders
from compatshim.kit.lightning.outbox import Outbox

from ..._base import LIGHTNING, base_model_in

BUG = Bug(__name__)
# PredictCallback's lists, which have an entry for each batch, or none. 1.0 misspells one.
_RECORDS = ("_output", "_x_list", "_index", "_y", "_decode_lengths", "_decode_lenghts")
_outbox = Outbox("forecasts")


class _NetworkOutput(dict[str, Any]):
    """A model's output tuple in transit. Its own class is made at run time, and can't be pickled."""


def _convert(value: Any, model: Any, device: Any) -> Any:
    """Packs `value` for another process, or unpacks it there."""
    if isinstance(value, torch.Tensor):
        return value.detach().to(device)
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        fields = {name: _convert(item, model, device) for name, item in zip(value._fields, value)}
        return _NetworkOutput(fields) if "<locals>" in type(value).__qualname__ else type(value)(**fields)
    if isinstance(value, dict):
        fields = {name: _convert(item, model, device) for name, item in value.items()}
        return model.to_network_output(**fields) if isinstance(value, _NetworkOutput) else fields
    if type(value) in (list, tuple):
        return type(value)(_convert(item, model, device) for item in value)
    return value


def _device_of(value: Any) -> Any:
    while isinstance(value, (list, tuple, dict)) and value:
        value = next(iter(value.values() if isinstance(value, dict) else value))
    return value.device if isinstance(value, torch.Tensor) else "cpu"


def _predict(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    with split_predict.gathering(model):
        return original(model, *args, **kwargs)


def _launches_prediction(trainer: Any) -> bool:
    if split_predict.is_gathering(trainer):
        # A cache that any forward pass leaves behind, and that would stop the model from being sent.
        vars(trainer.lightning_module).pop("_output_class", None)
        # Spawned or forked ranks would return nothing. With output_dir they write files, which clash only if split.
        writes_files = getattr(_own_callback(trainer), "output_dir", None) is not None
        if not writes_files or (trainer.world_size > 1 and splits_loaders(trainer)):
            BUG.strikes()
        return True
    return False


def _own_callback(trainer: Any) -> Any:
    """The PredictCallback that predict added. It comes after any of the user's."""
    found = [item for item in trainer.callbacks if descends_from(type(item), "pytorch_forecasting", "PredictCallback")]
    return found[-1] if found else None


def _on_epoch_end(original: Any, callback: Any, trainer: Any, model: Any) -> Any:
    split = split_predict.split_of(trainer)
    is_predicts_own = callback is _own_callback(trainer)
    if not is_predicts_own or (split is None and not _outbox.is_open(trainer)):
        return original(callback, trainer, model)
    has_epochs_file = callback.interval.on_epoch and hasattr(callback, "_keeps_written_batches")  # output_dir_by_epoch
    if callback.output_dir is not None and callback.interval.on_batch and not has_epochs_file:
        # All is written, except a repeated batch.
        return callback._reset_data()
    packed = {name: _convert(getattr(callback, name), model, "cpu") for name in _RECORDS if name in vars(callback)}
    if split is not None:
        packed = {name: split.in_order(items) for name, items in packed.items()}
    if _outbox.is_open(trainer):
        return _outbox.send(trainer, packed)
    if callback.output_dir is not None and not trainer.is_global_zero:  # they would all write one file
        return callback._reset_data()
    for name, items in packed.items():
        setattr(callback, name, _convert(items, model, _device_of(getattr(callback, name))))
    return original(callback, trainer, model)


def _write_batch(
    original: Any,
    callback: Any,
    trainer: Any,
    model: Any,
    prediction: Any,
    indices: Any,
    batch: Any,
    batch_idx: int,
    *args: Any,
) -> Any:
    """With output_dir, each file is numbered by its place in the whole, not on this rank."""
    split = split_predict.split_of(trainer)
    position = batch_idx if split is None else split.position(batch_idx)
    return original(callback, trainer, model, prediction, indices, batch, position, *args)


def apply(module: ModuleType, patcher: Patcher) -> None:
    base = base_model_in(module, patcher)
    if base is None:
        return
    callback_class = patcher.expect(module, "PredictCallback")
    for name in _RECORDS[:4]:
        patcher.expect(callback_class(), name)

    def receive(trainer: Any, packed: dict[str, Any]) -> None:
        callback, model = _own_callback(trainer), trainer.lightning_module
        for name, items in packed.items():
            setattr(callback, name, _convert(items, model, "cpu"))
        callback.on_predict_epoch_end(trainer, model)

    patcher.wrap(base, "predict", _predict)
    patcher.wrap(callback_class, "on_predict_epoch_end", _on_epoch_end, expects=["trainer", "pl_module"])
    patcher.wrap(callback_class, "write_on_batch_end", _write_batch, expects=["batch", "batch_idx"])
    lightning = Lightning(patcher, LIGHTNING)
    split_predict.install(lightning, "pytorch_forecasting.ddp_predict")
    _outbox.install(lightning, _launches_prediction, receive)
