"""Keeps the padding from a script's own metric, which may not know packed targets.

Copies of the metric show which form of the batch it scores rightly. The metric itself is called once, as before, so
ranks stay in step if it talks to them.
"""

from __future__ import annotations

import copy
from contextlib import nullcontext
from typing import Any

import torch
from torch.nn.utils.rnn import pad_packed_sequence
from torch.utils._python_dispatch import TorchDispatchMode

from compatshim.kit.refusal import refusal
from compatshim.kit.torch.randomness import undisturbed

from ..._losses import terms


def is_own(metric: Any) -> bool:
    methods = (getattr(type(each), name, None) for each in terms(metric) for name in ("update", "forward"))
    return not all(
        getattr(each, "__module__", "").startswith(("pytorch_forecasting.", "torchmetrics.")) for each in methods
    )


class _NoCollectives(TorchDispatchMode):  # type: ignore[misc]
    """The other ranks may have a full batch, and make no trials."""

    def __torch_dispatch__(self, operator: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if "c10d" in operator.namespace:
            raise RuntimeError("a trial would wait for the other ranks")
        return operator(*args, **(kwargs or {}))


def _trial(metric: Any, arguments: tuple[Any, Any], options: dict[str, Any]) -> Any:
    """What a copy that talks to no other rank makes of the batch, or None if it fails."""
    try:
        parts = [part for each in terms(metric) for part in each.modules() if hasattr(part, "_defaults")]
        states = (getattr(part, name) for part in parts for name in part._defaults)
        copies: dict[int, Any] = {id(each): [] for each in states if isinstance(each, list)}  # these only ever grow
        blank = copy.deepcopy(metric, copies)
        for part in parts:
            vars(copies[id(part)]).update(dist_sync_on_step=False, distributed_available_fn=bool)
        arguments, has_ranks = (
            copy.deepcopy(arguments),
            torch.distributed.is_available() and torch.distributed.is_initialized(),
        )
        with undisturbed(), _NoCollectives() if has_ranks else nullcontext():
            return torch.as_tensor(blank.forward(*arguments, **options)).cpu().double()
    except Exception:
        return None


def _right_form(metric: Any, forecast: Any, packed: Any, weight: Any, options: dict[str, Any]) -> tuple[Any, Any]:
    def agree(*batches: tuple[Any, Any]) -> bool:
        if (first := _trial(metric, batches[0], options)) is None:
            return False
        second = _trial(metric, batches[1], options)
        return second is not None and first.shape == second.shape and torch.allclose(first, second, 1e-5, 0)

    def each_tensor(change: Any, batch: tuple[Any, Any]) -> tuple[Any, Any]:
        return change(batch[0]), tuple(None if each is None else change(each) for each in batch[1])

    target, lengths = pad_packed_sequence(packed, batch_first=True)
    steps, lengths = torch.arange(target.shape[1], device=target.device), lengths[:, None].to(target.device)
    is_real, padded = steps < lengths, (forecast, (target, weight))
    moved = forecast.clone()
    moved[~is_real] += moved[~is_real].abs() + 1
    if agree((forecast, (packed, weight)), (moved, (packed, weight))):  # it unpacks, and masks
        return forecast, (packed, weight)
    wider = each_tensor(lambda each: torch.cat([each, torch.zeros_like(each[:, :1])], 1), (moved, (target, weight)))
    if agree(padded, wider):  # it masks by itself
        return padded
    rows = torch.arange(len(target), device=target.device)[:, None]
    full = each_tensor(lambda each: each[rows, steps % lengths], padded)
    if agree(full, each_tensor(lambda each: each.flatten(0, 1)[None], full)):  # it doesn't tell rows from steps
        return each_tensor(lambda each: each[is_real][None], padded)
    if agree(padded, (moved, (target, weight))):  # it needs this width, and doesn't read the padding
        return padded
    if _trial(metric, padded, options) is None:
        metric.forward(*padded, **options)  # if it has a fault of its own, that is the error to show
    message = (
        f"The logged metric {type(metric).__name__} would score the padding of shorter horizons as targets of 0. Have "
        "its update accept a PackedSequence and mask by its lengths, or set min_prediction_length to the full horizon."
    )
    raise ValueError(refusal("pytorch_forecasting.logged_padding", message))


def without_padding(metric: Any, forecast: Any, y: Any, **options: Any) -> Any:
    """Stands in for its `forward`."""
    return metric.forward(*_right_form(metric, forecast, y[0], y[1], options), **options)
