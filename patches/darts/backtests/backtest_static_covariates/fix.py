"""Has darts build the features without static covariates, and adds those just before the model predicts."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from darts.utils.data.tabularization import add_static_covariates_to_lagged_data

from compatshim import Bug, Patcher
from compatshim.kit.stand_in import stand_in

from ..._fast_backtests import ALL_POINTS, LAST_POINTS

BUG = Bug(__name__)


def _backtest(original: Any, /, model: Any, series: Any, *args: Any, **kwargs: Any) -> Any:
    if not model.uses_static_covariates or "target" in model.lags:
        return original(model, series, *args, **kwargs)
    BUG.strikes()
    waiting = iter(series)  # darts predicts once for each series, in order

    def predict(x: Any, *args: Any, **kwargs: Any) -> Any:
        x, _ = add_static_covariates_to_lagged_data(x, next(waiting), last_shape=model._static_covariates_shape)
        return model._predict_and_sample(x, *args, **kwargs)

    without = stand_in(model, _uses_static_covariates=False, _predict_and_sample=predict)
    return original(without, series, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    for name in (LAST_POINTS, ALL_POINTS):
        patcher.wrap(module, name, _backtest, expects=["model", "series"])
