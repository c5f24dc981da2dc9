"""Gives an epoch one short batch, where its loader would drop that and leave none.

Training is covered as well as validation: with a score but no training, a model would look fitted and not be.
"""

from __future__ import annotations

from types import ModuleType
from typing import Any

from torch.utils.data import BatchSampler, DataLoader, IterableDataset

from compatshim import Bug, Patcher
from compatshim.kit.torch.loaders import Batches, with_batches

BUG = Bug(__name__)


def _with_a_batch(loader: Any) -> Any:
    if type(loader) is not DataLoader or not loader.drop_last or isinstance(loader.dataset, IterableDataset):
        return loader
    if not hasattr(loader.sampler, "__len__") or not 0 < len(loader.sampler) < loader.batch_size:
        return loader
    BUG.strikes()
    if len(loader.sampler) == 1:
        # Qlib's networks squeeze away the axis of a batch of one row. The same row twice has the same mean.
        return with_batches(loader, Batches([list(loader.sampler) * 2]))
    return with_batches(loader, BatchSampler(loader.sampler, loader.batch_size, drop_last=False))


class _WithBatches:
    """The model as Qlib's `fit` sees it. Its epochs get a batch, and all else is read from and set on the model."""

    def __init__(self, model: Any) -> None:
        vars(self)["_fitted_model"] = model

    def train_epoch(self, loader: Any) -> Any:
        return self._fitted_model.train_epoch(_with_a_batch(loader))

    def test_epoch(self, loader: Any) -> Any:
        return self._fitted_model.test_epoch(_with_a_batch(loader))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._fitted_model, name)

    def __setattr__(self, name: str, value: Any) -> None:
        setattr(self._fitted_model, name, value)


def apply(module: ModuleType, patcher: Patcher) -> None:
    def is_qlibs(method: Any) -> bool:
        return getattr(method, "__module__", None) == module.__name__

    def epoch(original: Any, model: Any, /, data_loader: Any) -> Any:
        # A subclass with its own fit and train_epoch may have trained on no batch. A score would hide that.
        return original(model, _with_a_batch(data_loader) if is_qlibs(model.train_epoch) else data_loader)

    def fit(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
        """A subclass's own epochs get the batch from the loaders that Qlib builds."""
        if is_qlibs(model.train_epoch) and is_qlibs(model.test_epoch):
            return original(model, *args, **kwargs)
        return original(_WithBatches(model), *args, **kwargs)

    for model in list(vars(module).values()):
        if isinstance(model, type) and model.__module__ == module.__name__ and "test_epoch" in vars(model):
            patcher.wrap(model, "fit", fit)
            for name in ("train_epoch", "test_epoch"):
                patcher.wrap(model, name, epoch, expects=["data_loader"])
