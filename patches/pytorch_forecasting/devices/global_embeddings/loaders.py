"""Brings the datasets that reach a trainer into line with the model, and checks how shards reach it."""

from __future__ import annotations

import math
from typing import Any

import torch
from lightning.pytorch import callbacks, strategies
from torch.optim.lr_scheduler import ReduceLROnPlateau

from compatshim import Bug
from compatshim.kit.lightning.adapter import will_split
from compatshim.kit.refusal import refusal
from compatshim.kit.torch.ranks import all_equal, gather
from compatshim.kit.warning import warn

from .._loaders import datasets_in, loaders_in, samples_digest
from . import fine_tuning
from .agreement import ID, UNKNOWN_TO_MODEL
from .fitted import Fitted
from .rebuilding import closed_encoders
from .recoding import recode
from .rescaling import rescale

BUG = Bug(__name__)
_NEVER_STOP_A_RUN = (
    callbacks.ModelCheckpoint,
    callbacks.ModelSummary,
    callbacks.ProgressBar,
    callbacks.LearningRateMonitor,
)


def conform(loaders: Any, model: Any, training: Any = None) -> dict[str, dict[Any, int]]:
    """Recode the datasets to the model's labels, and give them its scales if those were agreed.

    training: the loaders that the model is about to be trained on. The labels that they teach it are returned.
    """
    fitted = Fitted(model.dataset_parameters)
    closed, changed = closed_encoders(model, fitted), False
    taught = fine_tuning.taught_by(datasets_in(training), model, fitted)
    labels = {**fine_tuning.vocabularies(model, fitted), **taught}
    # Without an agreement, a dataset's own group ids and scales may be just what its user wants.
    wanted = {name: each for name, each in labels.items() if fitted.scales_agreed or name in closed}
    try:
        for dataset in datasets_in(loaders):
            earlier = dataset.data
            recoded = recode(dataset, wanted, closed, UNKNOWN_TO_MODEL)
            rescaled = fitted.scales_agreed and rescale(dataset, fitted.scalers())
            if rescaled or (recoded and _codes_differ(earlier, dataset.data)):
                BUG.strikes()
            changed |= recoded or rescaled
    except ValueError as error:
        BUG.strikes()
        raise ValueError(refusal(ID, str(error))) from error
    for loader in loaders_in(loaders) if changed else ():
        loader._iterator = None  # persistent workers hold the old copy
    return {name: each.codes for name, each in taught.items()}


def _codes_differ(old: dict[str, Any], new: dict[str, Any]) -> bool:
    """A dataset may get a larger vocabulary in which its own labels keep their codes."""
    pairs = [(old[key], new[key]) for key in ("categoricals", "groups", "reals")]
    return any(a is not b and not torch.equal(a, b) for a, b in [*pairs, *zip(old["target"], new["target"])])


def refuse_second_split(trainer: Any, loaders: Any) -> None:
    """Lightning's sampler assumes that every rank holds all samples."""
    split = [loader for loader in loaders_in(loaders) if will_split(trainer, loader)]
    if not all_equal(gather(samples_digest(split))):
        message = (
            "The ranks hold different rows, and Lightning's distributed sampler would split each rank's rows again, so "
            "that each epoch saw only a part of them. Pass use_distributed_sampler=False to the Trainer."
        )
        BUG.strikes()
        raise ValueError(refusal(ID, message))


def check_epochs(trainer: Any, batches: float) -> None:
    """Ranks with unequal epochs fall out of step. That is an error where they would hang, or drift apart."""
    lengths = gather(batches)
    if math.inf in lengths or 0 in lengths:
        return
    steps = [math.ceil(length / trainer.accumulate_grad_batches) for length in lengths]
    steps_left = math.inf if trainer.max_steps < 0 else trainer.max_steps - trainer.global_step
    epochs_left = math.inf if trainer.max_epochs in (None, -1) else trainer.max_epochs - trainer.current_epoch
    if all_equal(lengths) or steps_left <= min(steps) or epochs_left <= 0:
        return
    unequal = f"The ranks have different numbers of training batches, {lengths}, so"
    way_out = f"Pass limit_train_batches={min(lengths)} to the Trainer, or give the ranks equal shards."
    if _changes_rate_by_epoch(trainer, min(epochs_left, steps_left / min(steps))):
        drift = "their learning rates would change at different steps, and their weights drift apart."
        BUG.strikes()
        raise RuntimeError(refusal(ID, f"{unequal} {drift} {way_out}"))
    message = (
        f"{unequal} they hang if one ends its training, or saves a checkpoint at the end of an epoch, before the "
        f"others. {way_out}"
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
        BUG.strikes()
        raise RuntimeError(refusal(ID, message))
    warn(message)


def _changes_rate_by_epoch(trainer: Any, epochs: float) -> bool:
    """Whether a scheduler that counts each rank's own epochs can act within so many."""
    schedulers = [config.scheduler for config in trainer.lr_scheduler_configs if config.interval == "epoch"]
    return any(
        trainer.enable_validation and each.patience + 2 < epochs < math.inf
        if isinstance(each, ReduceLROnPlateau)
        else epochs > 1
        for each in schedulers
    )
