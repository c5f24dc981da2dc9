"""Leaves the steps with a missing value out of interval coverage, as the other metrics do."""

from __future__ import annotations

import inspect
from contextvars import ContextVar
from functools import partial
from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher
from compatshim.kit.context import holding
from compatshim.kit.refusal import refusal

from .._rebuilt_metrics import wrap_core, wrap_values

BUG = Bug(__name__)
_ACTUALS: ContextVar[list[Any] | None] = ContextVar("actuals", default=None)
_UNKNOWN: ContextVar[set[bool] | None] = ContextVar("unknown", default=None)
"""During a backtest, holds True once a coverage has met a missing value."""


def _ic(core: Any, /, *args: Any, **kwargs: Any) -> Any:
    actuals: list[Any] = []
    with holding(_ACTUALS, actuals):
        covered = core(*args, **kwargs)
    if not actuals:
        return covered
    missing = np.isnan(actuals[0])
    if not missing.any():
        return covered
    BUG.strikes()
    if (unknown := _UNKNOWN.get()) is not None:
        unknown.add(True)
    return np.where(missing, np.nan, covered)


def _values(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    found = original(*args, **kwargs)
    if (actuals := _ACTUALS.get()) is not None:
        actuals.append(found[0])  # NaN wherever either series is
    return found


def _is_coverage(metric: Any, met_missing: bool) -> bool:
    while isinstance(metric, partial):
        metric = metric.func
    if str(getattr(metric, "__module__", "")).startswith("darts.metrics"):
        return metric.__name__ in ("ic", "mic")
    return met_missing  # the script's own function, which may call one of those


def _over_known(reduction: Any, scores: Any) -> Any:
    try:
        return reduction(scores[None, ~np.isnan(scores)], axis=1)[0]
    except (TypeError, ValueError) as error:
        message = (
            "Some forecasts have no known value, and so no coverage, and this reduction can't do without them. "
            "Pass one that skips NaN, such as reduction=np.nanmean."
        )
        raise ValueError(refusal("darts.coverage_missing_values", message)) from error


def _skipping(reduction: Any, metrics: list[Any], unknown: set[bool], scores: Any, axis: int) -> Any:
    """Reduces `scores`, whose first two axes are the metrics and the forecasts."""
    reduced = reduction(scores, axis=axis)
    rows = [row for row, metric in enumerate(metrics) if _is_coverage(metric, True in unknown)]
    if not rows or scores.dtype.kind != "f" or np.shape(reduced) != (len(metrics), *scores.shape[2:]):
        return reduced
    lost = np.isnan(reduced) & np.isnan(scores).any(axis=1) & ~np.isnan(scores).all(axis=1)
    for row, *rest in np.argwhere(lost):
        if row in rows:
            if not unknown:  # otherwise `_ic` has counted it
                BUG.strikes()
            reduced = np.asarray(reduced)
            reduced[(row, *rest)] = _over_known(reduction, scores[(row, slice(None), *rest)])
    return reduced


def mend_backtest(module: ModuleType, patcher: Patcher) -> None:
    model = patcher.expect(module, "ForecastingModel")
    parameters = inspect.signature(patcher.expect(model, "backtest", ["metric", "reduction"])).parameters
    names = list(parameters)

    def backtest(original: Any, /, *args: Any, **kwargs: Any) -> Any:
        given = {**dict(zip(names, args)), **kwargs}
        metric, reduction = (given.get(name, parameters[name].default) for name in ("metric", "reduction"))
        if reduction is None:
            return original(*args, **kwargs)
        unknown: set[bool] = set()
        reduction = partial(_skipping, reduction, metric if isinstance(metric, list) else [metric], unknown)
        position = names.index("reduction")
        if position < len(args):
            args = (*args[:position], reduction, *args[position + 1 :])
        else:
            kwargs["reduction"] = reduction
        with holding(_UNKNOWN, unknown):
            return original(*args, **kwargs)

    patcher.wrap(model, "backtest", backtest)


def apply(module: ModuleType, patcher: Patcher) -> None:
    wrap_values(patcher, module, _values)
    wrap_core(patcher, module, "ic", _ic)
