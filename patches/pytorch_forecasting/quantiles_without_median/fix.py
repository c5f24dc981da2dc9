"""Takes the quantile nearest to the median as the point forecast, if QuantileLoss has no median."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher


def _to_prediction(original: Any, loss: Any, /, y_pred: Any) -> Any:
    if y_pred.ndim != 3 or 0.5 in loss.quantiles:
        return original(loss, y_pred)
    distances = [round(abs(float(quantile) - 0.5), 6) for quantile in loss.quantiles]  # so that 0.3 and 0.7 tie
    return y_pred[..., distances.index(min(distances))]


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "QuantileLoss"), "to_prediction", _to_prediction, expects=["y_pred"])
