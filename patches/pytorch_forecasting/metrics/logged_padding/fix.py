"""Packs the targets of a ragged batch for the logged metrics, as `step` does for the loss."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import torch
from torch.nn.utils.rnn import pack_padded_sequence

from compatshim import Bug, Patcher
from compatshim.kit.stand_in import stand_in

from ..._base import base_model_in

BUG = Bug(__name__)


def _packed(target: Any, lengths: Any) -> Any:
    if type(target) in (list, tuple):  # several targets
        return [_packed(each, lengths) for each in target]
    if not torch.is_tensor(target):
        return target
    BUG.strikes()
    return pack_padded_sequence(target, lengths.cpu(), batch_first=True, enforce_sorted=False)


def _log(original: Any, model: Any, /, x: Any, y: Any, *args: Any, **kwargs: Any) -> Any:
    lengths = x["decoder_lengths"]
    if lengths.min() == lengths.max():
        return original(model, x, y, *args, **kwargs)
    metrics = list(model.logging_metrics)
    own = [each for each in metrics if not type(each).update.__module__.startswith("pytorch_forecasting.")]
    if own:
        original(stand_in(model, logging_metrics=own), x, y, *args, **kwargs)
    if others := [each for each in metrics if not any(each is other for other in own)]:
        packed = _packed(y[0], lengths), y[1]
        original(stand_in(model, logging_metrics=others) if own else model, x, packed, *args, **kwargs)
    return None


def apply(module: ModuleType, patcher: Patcher) -> None:
    if (base := base_model_in(module, patcher)) is not None:
        patcher.wrap(base, "log_metrics", _log, expects=["x", "y"])
