"""Has get_estimator search the estimators of the given quantile, and not those of whichever was used last."""

from __future__ import annotations

import copy
from types import ModuleType
from typing import Any

from compatshim import Patcher


def _get_estimator(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    quantile = args[2] if len(args) > 2 else kwargs.get("quantile")
    by_quantile = getattr(model, "_model_container", None) or {}
    if quantile is not None and quantile in by_quantile:
        model = copy.copy(model)
        model.model = by_quantile[quantile]
    return original(model, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    base = patcher.expect(module, "SKLearnModel" if hasattr(module, "SKLearnModel") else "RegressionModel")
    patcher.wrap(base, "get_estimator", _get_estimator, expects=["horizon", "target_dim", "quantile"])
