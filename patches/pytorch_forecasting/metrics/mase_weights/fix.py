"""Applies weights for each step to MASE's losses, after its own code has run without them."""

from __future__ import annotations

from contextvars import ContextVar
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.context import holding

BUG = Bug(__name__)
_weights: ContextVar[Any] = ContextVar("weights", default=None)


def _update(original: Any, metric: Any, /, y_pred: Any, target: Any, *args: Any, **kwargs: Any) -> Any:
    weights = target[1] if type(target) in (list, tuple) else None
    if weights is None or weights.ndim != 2 or weights.numel() == 1:
        return original(metric, y_pred, target, *args, **kwargs)
    BUG.strikes()
    with holding(_weights, weights):
        return original(metric, y_pred, (target[0], None), *args, **kwargs)


def _add(original: Any, metric: Any, /, losses: Any, lengths: Any) -> Any:
    return original(metric, losses if (weights := _weights.get()) is None else losses * weights, lengths)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(metric := patcher.expect(module, "MASE"), "update", _update, expects=["y_pred", "target"])
    patcher.wrap(metric, "_update_losses_and_lengths", _add, expects=["losses", "lengths"])
