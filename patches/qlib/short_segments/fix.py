"""Gives an epoch one short batch, where its loader would drop that and leave none.

Training is covered as well as validation: with a score but no training, a model would look fitted and not be.
"""

from __future__ import annotations

from types import ModuleType
from typing import Any

from torch.utils.data import BatchSampler, DataLoader, IterableDataset

from compatshim import Patcher
from compatshim.kit.torch.loaders import with_batches


def _with_a_batch(loader: Any) -> Any:
    if type(loader) is not DataLoader or not loader.drop_last or isinstance(loader.dataset, IterableDataset):
        return loader
    # One row is left out as before, because Qlib's networks squeeze away the axis of such a batch.
    if hasattr(loader.sampler, "__len__") and 1 < len(loader.sampler) < loader.batch_size:
        return with_batches(loader, BatchSampler(loader.sampler, loader.batch_size, drop_last=False))
    return loader


def apply(module: ModuleType, patcher: Patcher) -> None:
    def epoch(original: Any, model: Any, /, data_loader: Any) -> Any:
        # A train_epoch of the user's own may still get no batch, and a score would hide that.
        if getattr(model.train_epoch, "__module__", None) == module.__name__:
            data_loader = _with_a_batch(data_loader)
        return original(model, data_loader)

    for model in list(vars(module).values()):
        if isinstance(model, type) and model.__module__ == module.__name__ and "test_epoch" in vars(model):
            for name in ("train_epoch", "test_epoch"):
                patcher.wrap(model, name, epoch, expects=["data_loader"])
