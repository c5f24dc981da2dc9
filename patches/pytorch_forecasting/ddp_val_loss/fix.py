"""Averages the library's validation and test values over all ranks, when each loader ends.

Each rank otherwise has its own val_loss, so the plateau scheduler lets their learning rates drift apart. The calls
to `log` pass on unchanged. What the user's own code logs, under any name, keeps its value.
"""

from __future__ import annotations

import functools
import math
import sys
from collections import defaultdict
from types import FrameType, ModuleType
from typing import Any, Optional
from weakref import WeakKeyDictionary

from compatshim import Patcher
from compatshim.kit.lightning import adapter
from compatshim.kit.torch.ranks import all_equal, gather, is_distributed
from compatshim.kit.warning import warn

from .._base import LIGHTNING, base_model_in, is_forecaster

Key = tuple[str, Optional[int]]
"""A logged name, and its loader's number."""

# For each loop of a distributed run: whether the ranks are sure to reach the end of an evaluation together.
_in_step: WeakKeyDictionary[Any, bool] = WeakKeyDictionary()
# For each evaluation under way: each value with its number of samples, or None where the user logged it.
_logged: WeakKeyDictionary[Any, dict[Key, list[Any]]] = WeakKeyDictionary()


def _compare(loop: Any, schedule: object) -> None:
    _logged.pop(loop, None)
    _in_step.pop(loop, None)
    if is_forecaster(loop.trainer.lightning_module) and is_distributed(loop.trainer):
        schedules = gather(schedule)
        _in_step[loop] = all_equal(schedules) and schedule is not None


def _validation_schedule(trainer: Any, batches: float) -> object:
    """What decides the steps at which this rank validates, or None if that can't be known."""
    interval, every_n_epochs = getattr(trainer, "val_check_batch", None), trainer.check_val_every_n_epoch
    if adapter.validates_by_time(trainer):
        return None
    if every_n_epochs is None and isinstance(trainer.val_check_interval, int):  # counted across epochs
        return interval
    if trainer.max_steps < 0:  # ranks that had unequal epochs would hang by themselves
        return interval, batches, every_n_epochs
    batches_left = (trainer.max_steps - trainer.global_step) * trainer.accumulate_grad_batches
    return None if batches == math.inf else (interval, min(batches, batches_left + 1), every_n_epochs)


def _loaders_in_use(batches: list[float]) -> object:
    """Which loaders have any batches, or None if that can't be known. Each of those ends in a collective."""
    return None if len(batches) > 1 and math.inf in batches else [count > 0 for count in batches]


def _is_from_library(caller: FrameType | None) -> bool:
    while caller is not None and caller.f_code.co_name == "log":  # a subclass's own `log` passes the call on
        caller = caller.f_back
    return caller is not None and caller.f_globals.get("__name__", "").startswith("pytorch_forecasting.")


def _note(loop: Any, caller: FrameType, name: str, value: Any, *others: Any, **options: Any) -> None:
    batch, loader = adapter.present_batch(loop.trainer)
    is_epoch_mean = options.get("on_epoch") and not others and not {"sync_dist", "reduce_fx"} & options.keys()
    entry = None
    if is_epoch_mean and hasattr(value, "detach") and _is_from_library(caller):
        # With several targets, the library gives their number as the batch size.
        inputs = batch[0] if isinstance(batch, (list, tuple)) and isinstance(batch[0], dict) else {}
        entry = value.detach(), len(inputs.get("decoder_lengths", ())) or options.get("batch_size") or 1
    _logged.setdefault(loop, defaultdict(list))[name, loader].append(entry)


def _noting(original: Any) -> Any:
    """A plain function, because torch.compile would look through a wrapper."""

    @functools.wraps(original)
    def log(model: Any, *args: Any, **kwargs: Any) -> Any:
        result = original(model, *args, **kwargs)
        loop = adapter.running_evaluation(model)
        if loop is not None and loop in _in_step:
            _note(loop, sys._getframe(1), *args, **kwargs)
        return result

    return log


def _average(trainer: Any, logged: dict[Key, list[Any]]) -> None:
    own = {
        key: (sum(float(value) * count for value, count in entries), sum(count for _, count in entries))
        for key, entries in logged.items()
        if None not in entries
    }
    ranks = gather(own)
    for key in own:
        parts = [rank[key] for rank in ranks if key in rank]
        if not all_equal(parts):
            adapter.set_logged_value(trainer, *key, sum(total for total, _ in parts) / sum(count for _, count in parts))


def _end_loader(original: Any, loop: Any) -> Any:
    trainer = loop.trainer
    if loop in _in_step and not trainer.sanity_checking:
        logged = _logged.pop(loop, {})
        if _in_step[loop] and (trainer.state.fn != "fit" or _in_step.get(trainer.fit_loop)):
            _average(trainer, logged)
        else:
            warn(
                "val_loss is not averaged over the ranks, because they may not all validate at the same steps. "
                "An integer val_check_interval, with check_val_every_n_epoch=None, keeps them in step."
            )
    return original(loop)


def apply(module: ModuleType, patcher: Patcher) -> None:
    base = base_model_in(module, patcher)
    if base is None:
        return
    patcher.replace(base, "log", _noting)
    lightning = adapter.Lightning(patcher, LIGHTNING)
    lightning.watch_loaders(
        "fit", prepared=lambda loop: _compare(loop, _validation_schedule(loop.trainer, loop.max_batches))
    )
    lightning.watch_loaders("evaluation", prepared=lambda loop: _compare(loop, _loaders_in_use(loop.max_batches)))
    lightning.wrap(adapter.END_EVALUATED_LOADER, _end_loader)
