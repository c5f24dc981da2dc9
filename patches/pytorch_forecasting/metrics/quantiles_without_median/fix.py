"""Interpolates the median as the point forecast, if QuantileLoss has none."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.refusal import refusal

BUG = Bug(__name__)


def _to_prediction(original: Any, loss: Any, /, y_pred: Any) -> Any:
    if y_pred.ndim != 3 or 0.5 in loss.quantiles:
        return original(loss, y_pred)
    BUG.strikes()
    levels = [round(float(quantile), 6) for quantile in loss.quantiles]  # a computed 0.5 may be a little off
    if 0.5 in levels:
        return y_pred[..., levels.index(0.5)]
    if not min(levels) < 0.5 < max(levels):
        message = (
            f"QuantileLoss has no point forecast, because its quantiles {levels} all lie on one side of the median. "
            'Add 0.5 to quantiles, or override to_prediction. For a trained model, use predict(mode="quantiles").'
        )
        raise ValueError(refusal("pytorch_forecasting.quantiles_without_median", message))
    below, above = max(level for level in levels if level < 0.5), min(level for level in levels if level > 0.5)
    lower, upper = y_pred[..., levels.index(below)], y_pred[..., levels.index(above)]
    return lower + (upper - lower) * ((0.5 - below) / (above - below))


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "QuantileLoss"), "to_prediction", _to_prediction, expects=["y_pred"])
