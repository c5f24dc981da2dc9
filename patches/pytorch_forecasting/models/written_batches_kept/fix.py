"""Stops Lightning from collecting outputs that `predict` has written and will not return."""

from __future__ import annotations

from contextvars import ContextVar
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.context import flag_during

from ..._base import base_model_in

BUG = Bug(__name__)
_in_predict = ContextVar("in_predict", default=False)


def _write(original: Any, writer: Any, trainer: Any, /, *args: Any, **kwargs: Any) -> None:
    original(writer, trainer, *args, **kwargs)
    # A script that calls Trainer.predict itself gets its result.
    if _in_predict.get() and trainer.predict_loop.return_predictions and not writer.interval.on_epoch:
        trainer.predict_loop.return_predictions = False
        if sum(trainer.num_predict_batches) > 1:
            BUG.strikes()


def apply(module: ModuleType, patcher: Patcher) -> None:
    if (base := base_model_in(module, patcher)) is not None:
        patcher.wrap(base, "predict", flag_during(_in_predict))
        patcher.wrap(patcher.expect(module, "PredictCallback"), "write_on_batch_end", _write, expects=["trainer"])
