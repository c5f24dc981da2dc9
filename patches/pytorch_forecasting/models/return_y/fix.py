"""Pads the batches of targets and stacks them by rows, because predict joins them along time, or unpadded."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import torch

from compatshim import Bug, Patcher

from ..._base import base_model_in

BUG = Bug(__name__)


def _stacks_rows(concat_sequences: Any) -> bool:
    """Up to 1.3 it joins batches along time."""
    return len(concat_sequences([torch.zeros(1, 1)] * 2)) == 2


def _join(original: Any, /, sequences: Any) -> Any:
    if type(sequences[0]) in (list, tuple):  # several targets
        return tuple(_join(original, batches) for batches in zip(*sequences))
    if not isinstance(sequences[0], torch.Tensor) or sequences[0].ndim != 2:
        return original(sequences)
    horizon = max(batch.shape[1] for batch in sequences)
    if len(sequences) > 1 and (any(batch.shape[1] != horizon for batch in sequences) or not _stacks_rows(original)):
        BUG.strikes()
    return torch.cat([torch.nn.functional.pad(batch, (0, horizon - batch.shape[1])) for batch in sequences])


def apply(module: ModuleType, patcher: Patcher) -> None:
    if base_model_in(module, patcher) is not None:
        patcher.wrap(module, "concat_sequences", _join, expects=["sequences"])  # it uses this for return_y alone
