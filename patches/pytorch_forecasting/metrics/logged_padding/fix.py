"""Packs the targets of a ragged batch for the logged metrics, as `step` does for the loss.

A script's own metric may know only padded targets. It is called once, as before, and they are packed when it passes
them on to one of the library's. Trying it on other forms would repeat its side effects and its collectives.
"""

from __future__ import annotations

import inspect
from contextvars import ContextVar
from functools import partial
from types import ModuleType
from typing import Any, NamedTuple

import torch
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from compatshim import Bug, Patcher
from compatshim.kit.arguments import convert_argument
from compatshim.kit.context import holding
from compatshim.kit.stand_in import stand_in

from ..._base import base_model_in
from ..._losses import terms
from ..._modules import defined_in

BUG = Bug(__name__)


class _Batch(NamedTuple):
    shape: Any
    lengths: Any
    weight: Any


_padded: ContextVar[_Batch | None] = ContextVar("padded", default=None)
"""While a metric scores padded targets."""


def _unpacks(metric: Any) -> bool:
    """Whether it is the library's, or the first method of its own that gets the targets looks for packed ones."""
    for name in ("forward", "update"):
        method = getattr(type(metric), name, None)
        if not (getattr(method, "__module__", None) or "").startswith(("pytorch_forecasting.", "torchmetrics.")):
            code = getattr(method and inspect.unwrap(method), "__code__", None)
            return code is not None and not {"PackedSequence", "unpack_sequence"}.isdisjoint(code.co_names)
    return True


def _packed(target: Any, lengths: Any) -> Any:
    return pack_padded_sequence(target, lengths.cpu(), batch_first=True, enforce_sorted=False)


def _score_padded(metric: Any, pairs: list[tuple[Any, Any]], forecast: Any, y: Any, **options: Any) -> Any:
    """Stands in for its `forward`. `ddp_val_loss` may call it again, on fewer samples."""
    target, lengths = pad_packed_sequence(y[0], batch_first=True)
    target = next((given for given, packed in pairs if packed is y[0]), target)  # a script may pad with another value
    with holding(_padded, _Batch(target.shape, lengths, y[1])):
        return metric.forward(forecast, (target, y[1]), **options)


def _passed_on(y: Any) -> Any:
    """With other weights or another shape, the script's metric has dealt with the padding in its own way."""
    if (batch := _padded.get()) is None:
        return y
    target, weight = y if type(y) in (list, tuple) else (y, None)
    if getattr(target, "shape", None) != batch.shape or not (weight is None or weight is batch.weight):
        return y
    if batch.lengths.min() < batch.lengths.max():
        BUG.strikes()
    return _packed(target, batch.lengths), weight


def _log(original: Any, model: Any, /, x: Any, y: Any, *args: Any, **kwargs: Any) -> Any:
    lengths, metrics = x["decoder_lengths"], list(model.logging_metrics)
    targets = y[0] if (are_several := type(y[0]) in (list, tuple)) else [y[0]]
    if not metrics or lengths.min() == lengths.max() or not all(map(torch.is_tensor, targets)):
        return original(model, x, y, *args, **kwargs)
    packed = [_packed(each, lengths) for each in targets]
    unpack = [all(map(_unpacks, terms(each))) for each in metrics]
    if any(unpack):
        BUG.strikes()
    if not all(unpack):
        pairs = list(zip(targets, packed))
        twins = [
            each if can else stand_in(each, forward=partial(_score_padded, each, pairs))
            for each, can in zip(metrics, unpack)
        ]
        model = stand_in(model, logging_metrics=twins)
    return original(model, x, (packed if are_several else packed[0], y[1]), *args, **kwargs)


def apply_to_metrics(module: ModuleType, patcher: Patcher) -> None:
    name = "MASE" if module.__name__.endswith(".point") else "MultiHorizonMetric"
    if (metric := defined_in(module, patcher, name)) is not None:
        convert_argument(patcher, metric, "update", "target", _passed_on)


def apply(module: ModuleType, patcher: Patcher) -> None:
    if (base := base_model_in(module, patcher)) is not None:
        patcher.wrap(base, "log_metrics", _log, expects=["x", "y"])
