"""Shows the checks of a backtest only the transformers that have something to fit."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.classes import descends_from

BUG = Bug(__name__)
_INPUTS = ("series", "past_covariates", "future_covariates")


def _needs_no_fit(transformer: Any) -> bool:
    kind = type(transformer)
    if descends_from(kind, "darts", "Pipeline"):
        return not transformer.fittable
    is_transformer = descends_from(kind, "darts", "BaseDataTransformer")
    return is_transformer and not descends_from(kind, "darts", "FittableDataTransformer")


def _check(original: Any, /, model: Any, series: Any, kwargs: Any, *more: Any, **named: Any) -> Any:
    given = kwargs.get("data_transformers")
    if isinstance(given, dict) and not kwargs["retrain"]:
        kept = {name: each for name, each in given.items() if not (name in _INPUTS and _needs_no_fit(each))}
        if len(kept) < len(given):
            BUG.strikes()
            kwargs = {**kwargs, "data_transformers": kept or None}
    return original(model, series, kwargs, *more, **named)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "_historical_forecasts_general_checks", _check, expects=["model", "series", "kwargs"])
