"""Brings the datasets that reach a trainer into line with the model, and checks how shards reach it."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
from lightning.pytorch import callbacks, strategies
from torch.utils.data import ConcatDataset, DataLoader, Subset

from compatshim.kit.digest import digest
from compatshim.kit.lightning.adapter import will_split
from compatshim.kit.torch.ranks import all_equal, gather
from compatshim.kit.warning import warn

from .agreement import UNKNOWN_TO_MODEL
from .fitted import Fitted, is_a
from .rebuilding import closed_encoders
from .recoding import UnknownCategory, recode
from .rescaling import rescale

_NEVER_STOP_A_RUN = (
    callbacks.ModelCheckpoint,
    callbacks.ModelSummary,
    callbacks.ProgressBar,
    callbacks.LearningRateMonitor,
)


def _walk(source: Any) -> Iterator[Any]:
    """The loaders and datasets in any collection of loaders that Lightning takes."""
    yield source
    if isinstance(source, (DataLoader, Subset)):
        inside = [source.dataset] if not isinstance(source.dataset, (list, tuple)) else []
    elif isinstance(source, (Mapping, list, tuple)):
        inside = list(source.values() if isinstance(source, Mapping) else source)
    else:
        inside = source.datasets if isinstance(source, ConcatDataset) else getattr(source, "flattened", [])
    for item in inside if type(inside) is list else ():
        yield from _walk(item)


def datasets_in(source: Any) -> list[Any]:
    return list({id(item): item for item in _walk(source) if is_a(item, "TimeSeriesDataSet")}.values())


def conform(loaders: Any, model: Any) -> None:
    """Recode the datasets to the model's labels, and give them its scales if those were agreed.

    Unless its labels are final, a model accepts every dataset: a column with a label that it lacks stays as it is.
    """
    fitted = Fitted(model.dataset_parameters)
    closed, changed = closed_encoders(model, fitted), False
    for dataset in datasets_in(loaders):
        # Without an agreement, a dataset's own group ids and scales may be just what its user wants.
        wanted = {name: each for name, each in fitted.vocabularies().items() if fitted.scales_agreed or name in closed}
        while wanted:
            try:
                changed |= recode(dataset, wanted, closed, UNKNOWN_TO_MODEL, nan_absorbs=fitted.labels_final)
                break
            except Exception as error:
                if fitted.labels_final:
                    raise
                warn(f"The dataset keeps its own codes, which may mean other labels to the model. {error}")
                left = error.encoder if isinstance(error, UnknownCategory) else None
                wanted = {name: each for name, each in wanted.items() if left in wanted and name != left}
        changed |= fitted.scales_agreed and rescale(dataset, fitted.scalers())
    for loader in _walk(loaders) if changed else ():
        if isinstance(loader, DataLoader):
            loader._iterator = None  # persistent workers hold the old copy


def warn_of_second_split(trainer: Any, loaders: Any) -> None:
    """Lightning's sampler assumes that every rank holds all rows."""
    split = [item for item in _walk(loaders) if isinstance(item, DataLoader) and will_split(trainer, item)]
    parts = [np.asarray(item.indices) for item in _walk(split) if isinstance(item, Subset)]
    for data in datasets_in(split):  # some of the rows are enough to tell shards apart
        parts += [len(data), *(values[:: len(values) // 1000 + 1] for values in data.data["target"])]
    if not all_equal(gather(digest(parts))):
        warn(
            "The ranks hold different rows, and Lightning's distributed sampler will split each rank's rows again, so "
            "each epoch sees only a part of them. Pass use_distributed_sampler=False to the Trainer."
        )


def check_epochs(trainer: Any, batches: float) -> None:
    """Ranks with unequal epochs fall out of step. That is an error only where they are sure to hang."""
    lengths = gather(batches)
    if math.inf in lengths or 0 in lengths:
        return
    steps = [math.ceil(length / trainer.accumulate_grad_batches) for length in lengths]
    steps_left = math.inf if trainer.max_steps < 0 else trainer.max_steps - trainer.global_step
    epochs_left = math.inf if trainer.max_epochs in (None, -1) else trainer.max_epochs - trainer.current_epoch
    if all_equal(lengths) or steps_left <= min(steps) or epochs_left <= 0:
        return
    message = (
        f"The ranks have different numbers of training batches, {lengths}, so they hang if one ends its training, or "
        f"saves a checkpoint at the end of an epoch, before the others. Pass limit_train_batches={min(lengths)} to "
        "the Trainer, or give the ranks equal shards."
    )
    runs_no_users_code = (
        type(trainer.strategy) is strategies.DDPStrategy
        and type(trainer.lightning_module).__module__.startswith("pytorch_forecasting.")
        and all(
            isinstance(each, _NEVER_STOP_A_RUN) and each.__module__.startswith("lightning.")
            for each in trainer.callbacks
        )
    )
    if runs_no_users_code and not all_equal(steps) and min(steps) * epochs_left < steps_left:
        raise RuntimeError(message)
    warn(message)
