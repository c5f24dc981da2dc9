"""Packs the targets of a ragged batch for the logged metrics, as `step` does for the loss."""

from __future__ import annotations

from functools import partial
from types import ModuleType
from typing import Any

import torch
from torch.nn.utils.rnn import pack_padded_sequence

from compatshim import Bug, Patcher
from compatshim.kit.stand_in import stand_in

from ..._base import base_model_in
from .own_metrics import is_own, without_padding

BUG = Bug(__name__)


def _packed(target: Any, lengths: Any) -> Any:
    if type(target) in (list, tuple):  # several targets
        return [_packed(each, lengths) for each in target]
    if not torch.is_tensor(target):
        return target
    BUG.strikes()
    return pack_padded_sequence(target, lengths.cpu(), batch_first=True, enforce_sorted=False)


def _log(original: Any, model: Any, /, x: Any, y: Any, *args: Any, **kwargs: Any) -> Any:
    lengths, metrics = x["decoder_lengths"], list(model.logging_metrics)
    if not metrics or lengths.min() == lengths.max():
        return original(model, x, y, *args, **kwargs)
    if any(map(is_own, metrics)):
        twins = [stand_in(each, forward=partial(without_padding, each)) if is_own(each) else each for each in metrics]
        model = stand_in(model, logging_metrics=twins)
    return original(model, x, (_packed(y[0], lengths), y[1]), *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    if (base := base_model_in(module, patcher)) is not None:
        patcher.wrap(base, "log_metrics", _log, expects=["x", "y"])
