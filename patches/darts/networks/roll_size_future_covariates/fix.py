"""Drops a roll_size that can't change the forecast, because the input moves on at most once, to end at the horizon."""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.classes import descends_from

BUG = Bug(__name__)


def _predict(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    call = inspect.signature(original).bind(model, *args, **kwargs)
    roll_size, chunk = call.arguments.get("roll_size"), model.output_chunk_length
    is_needless = roll_size is not None and 0 < roll_size < chunk and call.arguments["n"] <= chunk + roll_size
    takes_fewer_steps = descends_from(type(model), "darts", "DLinearModel", "NLinearModel")
    if not (is_needless and model.uses_future_covariates) or takes_fewer_steps:
        return original(model, *args, **kwargs)
    BUG.strikes()
    if "roll_size" in kwargs:
        return original(model, *args, **{**kwargs, "roll_size": chunk})
    position = list(call.signature.parameters).index("roll_size") - 1
    return original(model, *args[:position], chunk, *args[position + 1 :], **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    model = patcher.expect(module, "TorchForecastingModel")
    patcher.wrap(model, "predict_from_dataset", _predict, expects=["n", "roll_size"])
