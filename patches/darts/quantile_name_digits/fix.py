"""Names a quantile with three decimals where two would round it.

From darts 0.31, models and metrics share two functions for the names. Before that, each kind of model has its own.
"""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Patcher


def _name(q: Any, component: Any = None) -> str:
    return ("" if component is None else f"{component}_") + f"q{q:.3f}".removesuffix("0")


def _all_names(series: Any, quantiles: Any) -> list[str]:
    return [_name(q, component) for component in series.components for q in quantiles]


def _names(_: Any, /, q: Any, component: Any = None) -> Any:
    return _name(q, component) if isinstance(q, float) else [_name(each, component) for each in q]


def _interval_names(original: Any, /, q_interval: Any, component: Any = None) -> Any:
    if isinstance(q_interval, tuple):
        return _name(q_interval[1], _name(q_interval[0], component))
    return [_interval_names(original, tuple(each), component) for each in q_interval]


def _quantile(original: Any, series: Any, /, q: Any = 0.5, **kwargs: Any) -> Any:
    result = original(series, q, **kwargs)
    rounded, names = list(result.components), _all_names(series, np.atleast_1d(q))
    return result if rounded == names else result.with_columns_renamed(rounded, names)


def mend_series(module: ModuleType, patcher: Patcher) -> None:
    if not hasattr(module.TimeSeries, "quantile_timeseries"):  # which doesn't round
        patcher.wrap(module.TimeSeries, "quantile", _quantile, expects=["q"])


def mend_names(module: ModuleType, patcher: Patcher) -> None:
    if hasattr(module, "quantile_names"):
        patcher.wrap(module, "quantile_names", _names, expects=["q", "component"])
        patcher.wrap(module, "quantile_interval_names", _interval_names, expects=["q_interval", "component"])


def mend_networks(module: ModuleType, patcher: Patcher) -> None:
    def names(_: Any, likelihood: Any, /, input_series: Any) -> list[str]:
        return _all_names(input_series, likelihood.quantiles)

    if not hasattr(module, "__path__"):  # it became a package in 0.35
        patcher.wrap(patcher.expect(module, "QuantileRegression"), "likelihood_components_names", names)


def mend_regressions(module: ModuleType, patcher: Patcher) -> None:
    def names(_: Any, model: Any, /, input_series: Any) -> list[str]:
        return _all_names(input_series, model._model_container)

    if hasattr(module, "_LikelihoodMixin"):
        patcher.wrap(module._LikelihoodMixin, "_quantiles_generate_components_names", names)
