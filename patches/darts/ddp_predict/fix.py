from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher

from ... import _split_predict
from ..._lightning import Outbox, part

_LIGHTNING = "pytorch_lightning"
_outbox = Outbox("darts_forecasts")


def _predict_from_dataset(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    """predict, historical_forecasts, backtest, residuals and the ensembles all come through here."""
    if model.model is None:  # not fitted: darts has an error for that
        return original(model, *args, **kwargs)
    with _split_predict.gathering(model.model):
        return original(model, *args, **kwargs)


def _run(original: Any, loop: Any) -> Any:
    trainer = loop.trainer
    if not _split_predict.is_gathering(trainer):
        return original(loop)
    spawned = _outbox.is_open(trainer)
    if spawned:
        loop._return_predictions = True  # Lightning keeps none, having no way to return them
    batches = original(loop)
    split = _split_predict.split_of(trainer)
    if split is not None:
        batches = split.in_order(batches or [])
    _outbox.send(trainer, batches)
    return None if spawned else batches


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TorchForecastingModel"), "predict_from_dataset", _predict_from_dataset)
    patcher.wrap(part(patcher, _LIGHTNING, "loops.prediction_loop", "_PredictionLoop"), "run", _run)
    _split_predict.install(patcher, _LIGHTNING)
    _outbox.install(patcher, _LIGHTNING, _split_predict.is_gathering, lambda trainer, batches: batches)
