"""Joins the batches of an unreduced metric, because torchmetrics can't append them to its scalar starting state."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import torch
from torch.nn.functional import pad

from compatshim import Bug, Patcher

BUG = Bug(__name__)
_STATES = ("losses", "lengths")


def _joined(parts: list[Any]) -> Any:
    """A batch with a shorter horizon is padded with NaN, as a shorter sample is within a batch."""
    if parts[0].ndim > 1:
        horizon, trailing = max(part.shape[1] for part in parts), (0, 0) * (parts[0].ndim - 2)
        parts = [
            part if part.shape[1] == horizon else pad(part, (*trailing, 0, horizon - part.shape[1]), value=torch.nan)
            for part in parts
        ]
    return torch.cat(parts)


def _reduce_states(original: Any, metric: Any, /, incoming_state: dict[str, Any]) -> None:
    # The constructor chose how to merge the state. A later change of `reduction` has no effect on that.
    if getattr(metric._reductions.get("losses"), "__name__", "") != "dim_zero_cat":
        original(metric, incoming_state)
        return
    earlier, latest = ({name: source[name] for name in _STATES} for source in (incoming_state, vars(metric)))
    if not all(map(torch.is_tensor, [*earlier.values(), *latest.values()])):  # a subclass with states of its own
        original(metric, incoming_state)
        return
    if not earlier["losses"].ndim or earlier["losses"].shape != latest["losses"].shape:
        BUG.strikes()  # torchmetrics can merge only two batches of one shape
    # The original still merges any other states. It gets these two as empty tensors.
    empty = dict.fromkeys(_STATES, torch.empty(0))
    vars(metric).update(empty)
    original(metric, {**incoming_state, **empty})
    for name in _STATES:
        parts = [part for part in (earlier[name], latest[name]) if part.ndim]
        setattr(metric, name, _joined(parts) if parts else latest[name])


def apply(module: ModuleType, patcher: Patcher) -> None:
    metric_class = patcher.expect(module, "MultiHorizonMetric")
    patcher.wrap(metric_class, "_reduce_states", _reduce_states, expects=["incoming_state"])
