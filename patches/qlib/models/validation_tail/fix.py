"""Scores the short batch that a validation loader drops, and averages the batches by their numbers of labelled rows.

The shuffled training loader is left alone, and a segment without any full batch is left to qlib.short_segments.
"""

from __future__ import annotations

import math
from types import ModuleType
from typing import Any

import numpy as np
import torch
from torch.utils.data import DataLoader, SequentialSampler

from compatshim import Bug, Patcher
from compatshim.kit.refusal import refusal
from compatshim.kit.torch.loaders import Batches, with_batches

BUG = Bug(__name__)


def _drops_rows(loader: Any) -> bool:
    if type(loader) is not DataLoader or not loader.drop_last or type(loader.sampler) is not SequentialSampler:
        return False
    whole, left = divmod(len(loader.sampler), loader.batch_size)
    return bool(whole and left)


def _labelled_share(batch: Any) -> float:
    """Qlib's loss is a mean over the rows that have a label, which is each row's last value."""
    data = batch[0] if isinstance(batch, (list, tuple)) else batch
    if not isinstance(data, torch.Tensor):
        return 1.0
    return int(data[(slice(None), *[-1] * (data.dim() - 1))].isnan().logical_not().sum()) / len(data)


def _score(original: Any, model: Any, /, data_loader: Any) -> Any:
    if not _drops_rows(data_loader):
        return original(model, data_loader)
    rows, size = range(len(data_loader.sampler)), data_loader.batch_size
    parts = [list(rows[start : start + size]) for start in rows[::size]]
    # Qlib's networks squeeze away the axis of a batch of one row. The same row twice has the same mean.
    batches = Batches([part * 2 if len(part) == 1 else part for part in parts])
    # With a _get_fl of its own, a model may keep its labels anywhere.
    label_is_last = not hasattr(model, "_get_fl") or getattr(model._get_fl, "__module__", "").startswith("qlib.")
    means, weights = [], []
    for batch, part in zip(with_batches(data_loader, batches), parts):
        try:
            means.append(original(model, [batch]))
        except (IndexError, RuntimeError, ValueError) as error:
            if len(part) == size:
                raise
            BUG.strikes()
            message = (
                f"{type(model).__name__} can't score the last {len(part)} of {len(rows)} validation rows: {error}. "
                "Let the network and metric_fn take a short batch, or choose a batch_size that divides the rows."
            )
            raise ValueError(refusal("qlib.validation_tail", message)) from error
        weights.append(len(part) * (_labelled_share(batch) if label_is_last else 1))
    tail_counts = weights[-1] > 0 and not all(map(math.isnan, means[-1]))
    if tail_counts or len(set(weights[:-1])) > 1:  # Qlib takes the plain mean of the full batches
        BUG.strikes()
    return tuple(_average(values, weights) for values in zip(*means))


def _average(values: tuple[float, ...], weights: list[float]) -> Any:
    counted = np.array(weights) > 0
    counted[-1] &= not math.isnan(values[-1])  # a few rows may have no score, such as a correlation
    if not counted.any():
        return np.float64("nan")
    return np.average(np.array(values)[counted], weights=np.array(weights)[counted])


def apply(module: ModuleType, patcher: Patcher) -> None:
    for model in list(vars(module).values()):
        if isinstance(model, type) and model.__module__ == module.__name__ and "test_epoch" in vars(model):
            patcher.wrap(model, "test_epoch", _score, expects=["data_loader"])
