"""Keeps the zeros that count for nothing, such as padding, from the log-normal distribution, which rejects them."""

from __future__ import annotations

from contextvars import ContextVar
from types import ModuleType
from typing import Any

import torch
from torch.nn.utils.rnn import PackedSequence, pad_packed_sequence

from compatshim import Bug, Patcher
from compatshim.kit.context import holding
from compatshim.kit.refusal import refusal

BUG = Bug(__name__)

# The target that `update` was given, with its lengths and weights. `loss` gets only the padded values.
_target: ContextVar[Any] = ContextVar("target", default=None)


def _update(original: Any, metric: Any, /, y_pred: Any, target: Any) -> Any:
    with holding(_target, target):
        return original(metric, y_pred, target)


def _any_counts(zeros: Any) -> bool:
    """Whether one of these zeros is a real target: it is not padding, and its weight is not 0."""
    target, weight = _target.get(), None
    if isinstance(target, (list, tuple)) and not isinstance(target, PackedSequence):
        target, weight = target
    if isinstance(target, PackedSequence):
        lengths = pad_packed_sequence(target, batch_first=True)[1]
        zeros = zeros & (torch.arange(zeros.size(1)) < lengths[:, None]).to(zeros.device)
    if weight is not None:
        zeros = zeros & (weight != 0).reshape(*weight.shape, *[1] * (zeros.ndim - weight.ndim))
    return bool(zeros.any())


def _loss(original: Any, metric: Any, /, y_pred: Any, y_actual: Any) -> Any:
    zeros = y_actual == 0
    # A subclass may have put in a distribution that accepts zeros.
    if zeros.any() and type(metric.map_x_to_distribution(y_pred)) is torch.distributions.LogNormal:
        BUG.strikes()
        if _any_counts(zeros):
            message = (
                "LogNormalDistributionLoss got a target of 0, which a log-normal distribution can't produce. Add an "
                "offset to the target, give those rows a weight of 0, or use NegativeBinomialDistributionLoss."
            )
            raise ValueError(refusal("pytorch_forecasting.lognormal_zeros", message))
        y_actual = y_actual.masked_fill(zeros, 1)
    return original(metric, y_pred, y_actual)


def apply(module: ModuleType, patcher: Patcher) -> None:
    loss_class = patcher.expect(module, "LogNormalDistributionLoss")
    patcher.wrap(loss_class, "update", _update, expects=["y_pred", "target"])
    patcher.wrap(loss_class, "loss", _loss, expects=["y_pred", "y_actual"])
