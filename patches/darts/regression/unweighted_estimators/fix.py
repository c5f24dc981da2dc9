"""Keeps `sample_weight=None` from an estimator whose fit would refuse it."""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.classes import descends_from

BUG = Bug(__name__)


def _refuses_weights(estimator: Any) -> bool:
    if not hasattr(estimator, "__dict__") or "fit" in vars(estimator):
        return False
    try:
        parameters = inspect.signature(estimator.fit).parameters
    except (TypeError, ValueError):  # compiled code
        return False
    if "sample_weight" in parameters:
        return False
    # scikit-learn's pipelines and searches take any argument, and refuse it later. A user's class may count on it.
    takes_any = any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters.values())
    return not takes_any or str(getattr(estimator.fit, "__module__", "")).startswith("sklearn.")


def _would_crash(estimator: Any) -> bool:
    """A search, or a regressor that transforms its target, only hands the argument on to the estimator inside it."""
    if descends_from(type(estimator), "sklearn", "BaseSearchCV", "RFE", "TransformedTargetRegressor"):
        inner = getattr(estimator, "estimator", getattr(estimator, "regressor", None))
        return _refuses_weights(inner) and _would_crash(inner)
    return True


def _fit_model(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    estimator = model.model
    if kwargs.get("sample_weight") is not None or not _refuses_weights(estimator):
        return original(model, *args, **kwargs)

    def fit(*args: Any, sample_weight: Any = None, **kwargs: Any) -> Any:
        del estimator.fit  # first, so that the estimator can copy or pickle itself
        if sample_weight is not None:
            kwargs["sample_weight"] = sample_weight
        elif _would_crash(estimator):
            BUG.strikes()
        return estimator.fit(*args, **kwargs)

    vars(estimator)["fit"] = fit
    try:
        return original(model, *args, **kwargs)
    finally:
        vars(estimator).pop("fit", None)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "RegressionModel"), "_fit_model", _fit_model, expects=["sample_weight"])
