"""Gives an epoch one short batch, where its loader would drop that and leave none.

Training is covered as well as validation: with a score but no training, a model would look fitted and not be.
"""

from __future__ import annotations

from types import ModuleType
from typing import Any

from torch.utils.data import BatchSampler, DataLoader, IterableDataset

from compatshim import Patcher
from compatshim.kit.torch.loaders import Batches, with_batches

from ..._temporary import attribute


def _with_a_batch(loader: Any) -> Any:
    if type(loader) is not DataLoader or not loader.drop_last or isinstance(loader.dataset, IterableDataset):
        return loader
    if not hasattr(loader.sampler, "__len__") or not 0 < len(loader.sampler) < loader.batch_size:
        return loader
    if len(loader.sampler) == 1:
        # Qlib's networks squeeze away the axis of a batch of one row. The same row twice has the same mean.
        return with_batches(loader, Batches([list(loader.sampler) * 2]))
    return with_batches(loader, BatchSampler(loader.sampler, loader.batch_size, drop_last=False))


def apply(module: ModuleType, patcher: Patcher) -> None:
    def is_qlibs(method: Any) -> bool:
        return getattr(method, "__module__", None) == module.__name__

    def epoch(original: Any, model: Any, /, data_loader: Any) -> Any:
        # A train_epoch of the user's own may get no batch from their own fit, and a score would hide that.
        return original(model, _with_a_batch(data_loader) if is_qlibs(model.train_epoch) else data_loader)

    def fit(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
        """A subclass's own epochs get the batch from the loaders that Qlib builds."""
        if is_qlibs(model.train_epoch) and is_qlibs(model.test_epoch):
            return original(model, *args, **kwargs)
        build = module.DataLoader
        with attribute(module, "DataLoader", lambda *args, **kwargs: _with_a_batch(build(*args, **kwargs))):
            return original(model, *args, **kwargs)

    for model in list(vars(module).values()):
        if isinstance(model, type) and model.__module__ == module.__name__ and "test_epoch" in vars(model):
            patcher.wrap(model, "fit", fit)
            for name in ("train_epoch", "test_epoch"):
                patcher.wrap(model, name, epoch, expects=["data_loader"])
