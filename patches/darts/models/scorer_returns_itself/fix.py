"""Returns the fitted scorer from fit_from_prediction, as its documentation says."""

from __future__ import annotations

from contextvars import ContextVar
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.context import flag_during

BUG = Bug(__name__)
_in_anomaly_model: ContextVar[bool] = ContextVar("in_anomaly_model", default=False)


def _fit(original: Any, scorer: Any, /, *args: Any, **kwargs: Any) -> Any:
    original(scorer, *args, **kwargs)
    if not _in_anomaly_model.get():  # darts' own calls ignore the result
        BUG.strikes()
    return scorer


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "FittableAnomalyScorer"), "fit_from_prediction", _fit)


def watch(module: ModuleType, patcher: Patcher) -> None:
    name = "FilteringAnomalyModel" if module.__name__.endswith("filtering_am") else "ForecastingAnomalyModel"
    patcher.wrap(patcher.expect(module, name), "fit", flag_during(_in_anomaly_model))
