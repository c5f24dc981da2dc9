"""Tells darts that XGBoost has one output when it fits a likelihood, so that darts fits a copy for each."""

from __future__ import annotations

import sys
from contextlib import suppress
from functools import partial
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.classes import descends_from

BUG = Bug(__name__)


def _has_one_output(likelihood: Any) -> bool:
    if likelihood != "poisson":
        return bool(likelihood == "quantile")
    major, minor = sys.modules["xgboost"].__version__.split(".")[:2]
    return (int(major), int(minor)) < (3, 2)  # from 3.2 its Poisson objective fits several


def _claims_several_outputs(estimator: Any) -> bool:
    with suppress(Exception):  # without the method, darts fits a copy for each
        return bool(estimator._get_tags().get("multioutput"))
    return False


def _fit(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    estimator = model.model
    series = args[0] if args else kwargs.get("series")
    is_xgboost = descends_from(type(estimator), "xgboost", "XGBRegressor") and "_get_tags" not in vars(estimator)
    if not is_xgboost or not _has_one_output(getattr(model, "likelihood", None)) or not series:
        return original(model, *args, **kwargs)
    first = series if hasattr(series, "width") else series[0]
    if first.width == 1 and (model.output_chunk_length == 1 or not model.multi_models):
        return original(model, *args, **kwargs)
    if kwargs.get("sample_weight") is None and _claims_several_outputs(estimator):  # with weights, darts makes copies
        BUG.strikes()
    vars(estimator)["_get_tags"] = partial(dict, multioutput=False)  # the copies don't inherit it
    try:
        return original(model, *args, **kwargs)
    finally:
        vars(estimator).pop("_get_tags", None)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "RegressionModel"), "fit", _fit, expects=["series"])
