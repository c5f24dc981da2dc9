from __future__ import annotations

import functools
import warnings
from types import ModuleType
from typing import Any
from weakref import WeakKeyDictionary

from compatshim import CompatshimWarning, Patcher

from ..._lightning import after_loading_data, part
from ..._ranks import all_equal, gather, is_distributed
from .._base import LIGHTNING, base_model_in, is_forecaster

# For each loop of a distributed run: whether the ranks will all reach the end of an evaluation together.
_in_step: WeakKeyDictionary[Any, bool] = WeakKeyDictionary()


def _compare(loop: Any, schedule: object) -> None:
    """A collective that only some ranks reach would hang a job that runs today."""
    if is_forecaster(loop.trainer.lightning_module) and is_distributed(loop.trainer):
        _in_step[loop] = all_equal(gather(schedule))


def _compare_training(loop: Any) -> None:
    _compare(loop, getattr(loop.trainer, "val_check_batch", None))


def _compare_evaluation(loop: Any) -> None:
    _compare(loop, [count > 0 for count in loop.max_batches])


def _should_sync(model: Any, name: str) -> bool:
    trainer = model._trainer
    if trainer is None or not (trainer.evaluating or trainer.sanity_checking) or trainer._active_loop not in _in_step:
        return False
    stage = model.current_stage
    metrics = [f"{stage}_{getattr(metric, 'name', '')}" for metric in model.logging_metrics]
    if name != f"{stage}_loss" and not name.endswith(tuple(metrics)):
        return False
    if _in_step[trainer._active_loop] and (trainer.state.fn != "fit" or _in_step.get(trainer.fit_loop, True)):
        return True
    if not trainer.sanity_checking:
        message = "val_loss is not averaged over the ranks, because they do not all validate at the same steps."
        warnings.warn(message, CompatshimWarning, stacklevel=2)
    return False


def _samples(model: Any, logged_size: int | None) -> int:
    """With several targets, upstream logs their number as the batch size."""
    batch = model.trainer._results.batch
    if isinstance(batch, (list, tuple)) and isinstance(batch[0], dict) and "decoder_lengths" in batch[0]:
        return len(batch[0]["decoder_lengths"])
    return logged_size or 1


def _syncing(original: Any) -> Any:
    """A plain function, because torch.compile would look through a wrapper."""

    @functools.wraps(original)
    def log(model: Any, *args: Any, **kwargs: Any) -> Any:
        per_epoch = kwargs.get("on_epoch") and not kwargs.get("on_step") and not kwargs.get("rank_zero_only")
        if _in_step and per_epoch and args and "sync_dist" not in kwargs and _should_sync(model, args[0]):
            kwargs["sync_dist"] = True  # Lightning then adds up sums and batch sizes, at the epoch's end
            # It averages the sizes as integers, which is exact only for multiples of the number of ranks.
            kwargs["batch_size"] = _samples(model, kwargs.get("batch_size")) * model.trainer.world_size
        return original(model, *args, **kwargs)

    return log


def apply(module: ModuleType, patcher: Patcher) -> None:
    base = base_model_in(module, patcher)
    if base is None:
        return
    patcher.expect(base, "current_stage")
    patcher.replace(base, "log", _syncing)
    after_loading_data(patcher, part(patcher, LIGHTNING, "loops.fit_loop", "_FitLoop"), _compare_training)
    after_loading_data(
        patcher, part(patcher, LIGHTNING, "loops.evaluation_loop", "_EvaluationLoop"), _compare_evaluation
    )
