"""Checks on how a sharded job's data reaches the trainer."""

from __future__ import annotations

import math
import warnings
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
from torch.utils.data import ConcatDataset, DataLoader, Subset

from compatshim import CompatshimWarning

from ..._digest import Digester
from ..._ranks import all_equal, gather
from .fitted import is_a


def datasets_in(source: Any) -> list[Any]:
    """The distinct TimeSeriesDataSets in a loader, or in any collection of loaders that Lightning takes."""
    return list({id(dataset): dataset for dataset in _walk(source)}.values())


def _walk(source: Any) -> Iterator[Any]:
    if is_a(source, "TimeSeriesDataSet"):
        yield source
    elif isinstance(source, (DataLoader, Subset)):
        yield from _walk(source.dataset)
    elif isinstance(source, ConcatDataset):
        yield from _walk(source.datasets)
    elif isinstance(source, (Mapping, list, tuple)):
        for item in source.values() if isinstance(source, Mapping) else source:
            yield from _walk(item)
    elif hasattr(source, "flattened"):  # a CombinedLoader
        yield from _walk(source.flattened)


def shard_digest(loader: Any) -> bytes:
    """Equal on ranks that hold the same samples."""
    parts = [[data.data["groups"], data.data["target"], data.index["index_start"]] for data in datasets_in(loader)]
    subset = getattr(loader, "dataset", None)
    return Digester()([parts, np.asarray(subset.indices) if isinstance(subset, Subset) else None])


def warn_of_second_split() -> None:
    warnings.warn(
        "The ranks hold different rows, and Lightning's distributed sampler will split each rank's rows again, so "
        "each epoch sees only a part of them. Pass use_distributed_sampler=False to the Trainer.",
        CompatshimWarning,
        stacklevel=2,
    )


def require_equal_epochs(loop: Any) -> None:
    """A rank that runs out of batches leaves the others waiting for its gradients."""
    trainer = loop.trainer
    lengths = gather(loop.max_batches)
    if all_equal(lengths) or math.inf in lengths or trainer.max_epochs == 0:
        return
    steps_left = trainer.max_steps - trainer.global_step
    if trainer.max_steps >= 0 and steps_left * trainer.accumulate_grad_batches <= min(lengths):
        return
    message = (
        f"The ranks have different numbers of training batches, {lengths}, so rank {lengths.index(min(lengths))} "
        f"would run out first and the others would hang. Pass limit_train_batches={min(lengths)} to the Trainer, "
        "or give the ranks equal shards."
    )
    if any(
        type(callback).__name__ == "Timer" and callback.time_remaining() is not None for callback in trainer.callbacks
    ):
        warnings.warn(f"Unless max_time comes first: {message}", CompatshimWarning, stacklevel=2)
    else:
        raise RuntimeError(message)
