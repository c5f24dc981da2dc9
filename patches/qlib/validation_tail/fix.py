"""Scores the short batch that a validation loader drops, and averages it in by its number of rows.

The shuffled training loader is left alone, and a segment without any full batch is left to qlib.short_segments.
"""

from __future__ import annotations

import math
from types import ModuleType
from typing import Any

from torch.utils.data import DataLoader, SequentialSampler

from compatshim import Patcher
from compatshim.kit.torch.loaders import Batches, with_batches
from compatshim.kit.torch.randomness import undisturbed


def _dropped_rows(loader: Any) -> list[int]:
    if type(loader) is not DataLoader or not loader.drop_last or type(loader.sampler) is not SequentialSampler:
        return []
    rows = len(loader.sampler)
    return list(range(rows - rows % loader.batch_size, rows)) if rows > loader.batch_size else []


def _score(original: Any, model: Any, /, data_loader: Any) -> Any:
    means = original(model, data_loader)
    dropped = _dropped_rows(data_loader)
    if not dropped:
        return means
    # Qlib's networks squeeze away the axis of a batch of one row. The same row twice has the same mean.
    batch = dropped * 2 if len(dropped) == 1 else dropped
    with undisturbed():  # starting a loader draws a seed, which would change the next epoch's shuffle
        tails = original(model, with_batches(data_loader, Batches([batch])))
    share = len(dropped) / len(data_loader.sampler)
    # The newest rows may have no label yet, and then their mean is NaN.
    return tuple(mean if math.isnan(tail) else (1 - share) * mean + share * tail for mean, tail in zip(means, tails))


def apply(module: ModuleType, patcher: Patcher) -> None:
    for model in list(vars(module).values()):
        if isinstance(model, type) and model.__module__ == module.__name__ and "test_epoch" in vars(model):
            patcher.wrap(model, "test_epoch", _score, expects=["data_loader"])
