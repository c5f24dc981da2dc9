"""Gives quantile_loss a forecast whose samples all equal the quantile, so that its mean over them scores that."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher

from .._metric_pairs import convert_pairs

BUG = Bug(__name__)


def _at_quantile(actual: Any, forecast: Any, given: dict[str, Any]) -> tuple[Any, Any]:
    samples, tau = forecast.all_values(copy=False), given.get("tau", 0.5)
    if not (forecast.is_stochastic and np.ndim(tau) == 0 and 0 <= tau <= 1):
        return actual, forecast
    quantile = np.quantile(samples, tau, axis=2, keepdims=True).astype(samples.dtype)
    differs = (samples < quantile) | (samples > quantile)  # false for NaN, which the metric leaves out
    if differs[forecast.time_index.isin(actual.time_index)].any():
        BUG.strikes()
    return actual, forecast.with_values(quantile.repeat(forecast.n_samples, axis=2))


def apply(module: ModuleType, patcher: Patcher) -> None:
    convert_pairs(patcher, module, "quantile_loss", _at_quantile)
