"""Rescales the parameters before a single sample is drawn from them."""

from __future__ import annotations

from collections.abc import Callable
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.stand_in import stand_in

from ..._base import base_model_in
from ..._losses import by_target, is_loss

BUG = Bug(__name__)


def _each(value: Any, change: Callable[[Any], Any]) -> Any:
    return [change(each) for each in value] if isinstance(value, (list, tuple)) else change(value)


def _draw(
    original: Any,
    model: Any,
    /,
    normalized_prediction_parameters: Any,
    target_scale: Any,
    n_samples: int = 1,
    **kwargs: Any,
) -> Any:
    raw = normalized_prediction_parameters
    if n_samples > 1 or not is_loss(by_target(model.loss)[0], "DistributionLoss"):
        return original(model, raw, target_scale, n_samples, **kwargs)
    BUG.strikes()
    lacks_time = (raw[0] if isinstance(raw, (list, tuple)) else raw).ndim == 2
    with_time = _each(raw, lambda each: each.unsqueeze(1)) if lacks_time else raw
    rescaled = model.transform_output(prediction=with_time, target_scale=target_scale, **kwargs)
    rescaled = _each(rescaled, lambda each: each.squeeze(1)) if lacks_time else rescaled
    return original(stand_in(model, transform_output=lambda prediction, **_: prediction), rescaled, target_scale)


def apply(module: ModuleType, patcher: Patcher) -> None:
    if base_model_in(module, patcher) is not None:
        parameters = ["normalized_prediction_parameters", "target_scale", "n_samples"]
        patcher.wrap(
            patcher.expect(module, "AutoRegressiveBaseModel"), "output_to_prediction", _draw, expects=parameters
        )
