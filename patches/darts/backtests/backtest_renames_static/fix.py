"""Backtests stand-ins of the series, each with its own frame of static covariates."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from ..._fitted.output import is_series
from ..._static_frames import is_renamed, with_own_frame

BUG = Bug(__name__)


def _backtest(original: Any, model: Any, /, series: Any, *args: Any, **kwargs: Any) -> Any:
    if not kwargs.get("predict_likelihood_parameters"):
        return original(model, series, *args, **kwargs)
    given = [series] if is_series(series) else list(series)
    twins = list(map(with_own_frame, given))
    result = original(model, twins[0] if is_series(series) else twins, *args, **kwargs)
    if any(map(is_renamed, twins, given)):
        BUG.strikes()
    return result


def apply(module: ModuleType, patcher: Patcher) -> None:
    model, expects = patcher.expect(module, "SKLearnModel"), ["series", "predict_likelihood_parameters"]
    patcher.wrap(model, "_optimized_historical_forecasts", _backtest, expects=expects)
