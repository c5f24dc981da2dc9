"""Gathers the forecasts of all ranks, because Lightning gives each rank only some of the series."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.lightning import split_predict
from compatshim.kit.lightning.adapter import PREDICT, Lightning, keep_predictions
from compatshim.kit.lightning.outbox import Outbox

from ..._modules import LIGHTNING

BUG = Bug(__name__)
_outbox = Outbox("darts_forecasts")


def _predict_from_dataset(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    """predict, historical_forecasts, backtest, residuals and the ensembles all come through here."""
    if model.model is None:  # not fitted: darts has an error for that
        return original(model, *args, **kwargs)
    with split_predict.gathering(model.model):
        return original(model, *args, **kwargs)


def _launches_prediction(trainer: Any) -> bool:
    if not split_predict.is_gathering(trainer):
        return False
    BUG.strikes()  # spawned or forked ranks would return no forecasts
    return True


def _run(original: Any, loop: Any) -> Any:
    trainer = loop.trainer
    if not split_predict.is_gathering(trainer):
        return original(loop)
    spawned = _outbox.is_open(trainer)
    if spawned:
        keep_predictions(loop)
    batches = original(loop)
    split = split_predict.split_of(trainer)
    if split is not None:
        batches = split.in_order(batches or [])
    _outbox.send(trainer, batches)
    return None if spawned else batches


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TorchForecastingModel"), "predict_from_dataset", _predict_from_dataset)
    lightning = Lightning(patcher, LIGHTNING)
    lightning.wrap(PREDICT, _run)
    split_predict.install(lightning, "darts.ddp_predict")
    _outbox.install(lightning, _launches_prediction, lambda trainer, batches: batches)
