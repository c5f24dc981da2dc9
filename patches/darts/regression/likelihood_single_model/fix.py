"""Keeps each step's likelihood parameters aside while predict loops, and builds the forecasts from those."""

from __future__ import annotations

import inspect
import itertools
from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher
from compatshim.kit.stand_in import stand_in

BUG = Bug(__name__)


def _predict(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    if model.multi_models or "target" not in model.lags or getattr(model, "likelihood", None) is None:
        return original(model, *args, **kwargs)
    given = inspect.signature(original).bind(model, *args, **kwargs).arguments
    if not given.get("predict_likelihood_parameters") or given["n"] == 1 or getattr(model, "num_parameters", 1) == 1:
        return original(model, *args, **kwargs)
    steps: list[Any] = []  # each is (series, 1, parameters)
    position = itertools.count()

    def predict_step(*args: Any, **kwargs: Any) -> Any:
        steps.append(model._predict_and_sample(*args, **kwargs))
        return steps[-1][:, :, : model.input_dim["target"]]  # darts appends this to the history, and never reads it

    def build(points_preds: Any, **kwargs: Any) -> Any:
        index = next(position)
        return model._build_forecast_series(np.stack([step[index, 0] for step in steps])[..., None], **kwargs)

    redirected = stand_in(model, _predict_and_sample=predict_step, _build_forecast_series=build)
    forecasts = original(redirected, *args, **kwargs)
    BUG.strikes()
    return forecasts


def apply(module: ModuleType, patcher: Patcher) -> None:
    regression = patcher.expect(module, "RegressionModel")
    patcher.wrap(regression, "predict", _predict, expects=["n", "predict_likelihood_parameters"])
