"""Tells whether the ranks reach the end of each evaluation together, which averaging needs."""

from __future__ import annotations

import math
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from torch.utils.data import BatchSampler, SequentialSampler

from compatshim import Bug
from compatshim.kit.lightning import adapter
from compatshim.kit.refusal import refusal
from compatshim.kit.torch.ranks import all_equal, gather, is_distributed

from ..._base import is_forecaster
from .._loaders import datasets_in, loaders_in, samples_digest

BUG = Bug(__name__)
ID = "pytorch_forecasting.ddp_val_loss"
_OTHER_STEPS = (
    "they may not all validate at the same steps. Pass an integer val_check_interval and "
    "check_val_every_n_epoch=None to the Trainer."
)
_OTHER_LOADERS = "a loader may be empty on some of them. Give every rank loaders that have a length, and a batch."


class _Comparison(NamedTuple):
    obstacle: str | None
    """Why the ranks may not be in step, if so."""
    is_whole: bool = False
    """Whether each rank that evaluates has all the samples, so that its own values are right."""


_comparisons: WeakKeyDictionary[Any, _Comparison] = WeakKeyDictionary()


def _is_ours(loop: Any) -> bool:
    return is_forecaster(loop.trainer.lightning_module) and is_distributed(loop.trainer)


def compare_training(loop: Any) -> None:
    """A collective, for when the training loaders are ready."""
    _comparisons.pop(loop, None)
    if _is_ours(loop):
        schedules = gather(_validation_schedule(loop.trainer, loop.max_batches))
        _comparisons[loop] = _Comparison(None if all_equal(schedules) and None not in schedules else _OTHER_STEPS)


def compare_evaluation(loop: Any) -> None:
    """A collective, for when the validation or test loaders are ready."""
    _comparisons.pop(loop, None)
    if _is_ours(loop):
        ranks = gather((_loaders_in_use(loop.max_batches), _samples_read_whole(adapter.loaders_of(loop))))
        in_use = [each for each, _ in ranks]
        samples = [each for used, each in ranks if used is None or any(used)]
        obstacle = None if all_equal(in_use) and None not in in_use else _OTHER_LOADERS
        _comparisons[loop] = _Comparison(obstacle, all_equal(samples) and None not in samples)


def is_compared(loop: Any) -> bool:
    """Whether this loop runs one of the library's models on several ranks."""
    return loop in _comparisons


def is_in_step(loop: Any) -> bool:
    """Whether a collective at the end of each of this evaluation's loaders is safe."""
    return _obstacle(loop) is None


def refuse_partial_values(loop: Any) -> None:
    """Raise if each rank would be left with the values of its own samples alone."""
    if is_compared(loop) and not _comparisons[loop].is_whole and (obstacle := _obstacle(loop)):
        BUG.strikes()
        raise RuntimeError(refusal(ID, f"The loss can't be averaged over the ranks, because {obstacle}"))


def _obstacle(loop: Any) -> str | None:
    training = _comparisons.get(loop.trainer.fit_loop) if loop.trainer.state.fn == "fit" else None
    return _comparisons[loop].obstacle or (training.obstacle if training else None)


def _validation_schedule(trainer: Any, batches: float) -> object:
    """What decides the steps at which this rank validates, or None if that can't be known."""
    interval, every_n_epochs = getattr(trainer, "val_check_batch", None), trainer.check_val_every_n_epoch
    if adapter.validates_by_time(trainer):
        return None
    steps_left = math.inf if trainer.max_steps < 0 else trainer.max_steps - trainer.global_step
    batches_left = steps_left * trainer.accumulate_grad_batches
    if interval and batches_left < interval < math.inf:
        return "never"
    if every_n_epochs is None and isinstance(trainer.val_check_interval, int):  # counted across epochs
        return interval
    if every_n_epochs == 1 and interval and batches % interval == 0:  # no batches are left over at an epoch's end
        return interval
    if trainer.max_steps < 0:  # ranks that had unequal epochs would hang by themselves
        return interval, batches, every_n_epochs
    return None if batches == math.inf else (interval, min(batches, batches_left + 1), every_n_epochs)


def _loaders_in_use(batches: list[float]) -> list[bool] | None:
    """Which loaders have any batches, or None if that can't be known. Each of those ends in a collective."""
    return None if len(batches) > 1 and math.inf in batches else [count > 0 for count in batches]


def _samples_read_whole(loaders: list[Any]) -> bytes | None:
    """A digest of this rank's samples, or None if it may read only some of them."""
    are_plain = loaders == loaders_in(loaders) and all(
        type(each.sampler) is SequentialSampler and type(each.batch_sampler) is BatchSampler and datasets_in(each)
        for each in loaders
    )
    return samples_digest(loaders) if are_plain else None
