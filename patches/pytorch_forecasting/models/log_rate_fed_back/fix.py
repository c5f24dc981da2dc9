"""Turns a log rate into the forecast before it is scaled as the next input."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.stand_in import stand_in

from ..._base import base_model_in
from ..._losses import by_target, is_loss, terms

BUG = Bug(__name__)


def _is_log_rate(loss: Any) -> bool:
    return is_loss(terms(loss)[0], "PoissonLoss", "TweedieLoss")


def _feed(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    losses = by_target(model.loss)
    if not any(map(_is_log_rate, losses)):
        return original(model, *args, **kwargs)
    BUG.strikes()
    normalizer = model.output_transformer

    def transform(output: Any, **options: Any) -> Any:
        is_list = isinstance(output, (list, tuple))
        pairs = zip(losses, output if is_list else [output])
        values = [loss.to_prediction(each).reshape(each.shape) if _is_log_rate(loss) else each for loss, each in pairs]
        return normalizer.transform(values if is_list else values[0], **options)

    return original(stand_in(model, output_transformer=stand_in(normalizer, transform=transform)), *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    if base_model_in(module, patcher) is not None:
        patcher.wrap(patcher.expect(module, "AutoRegressiveBaseModel"), "output_to_prediction", _feed)
