"""Has get_estimator search the estimators of the given quantile, and not those of whichever was used last."""

from __future__ import annotations

import copy
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.classes import descends_from

BUG = Bug(__name__)


def _get_estimator(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    quantile = args[2] if len(args) > 2 else kwargs.get("quantile")
    by_quantile = getattr(model, "_model_container", None) or {}
    if quantile is None or quantile not in by_quantile:
        return original(model, *args, **kwargs)
    narrowed = copy.copy(model)
    narrowed.model = by_quantile[quantile]
    estimator = original(narrowed, *args, **kwargs)
    # Unless the current estimator is such a wrapper, darts returns it as it is.
    if estimator is not model.model and not descends_from(type(model.model), "darts", "MultiOutputRegressor"):
        BUG.strikes()
    return estimator


def apply(module: ModuleType, patcher: Patcher) -> None:
    base = patcher.expect(module, "SKLearnModel" if hasattr(module, "SKLearnModel") else "RegressionModel")
    patcher.wrap(base, "get_estimator", _get_estimator, expects=["horizon", "target_dim", "quantile"])
