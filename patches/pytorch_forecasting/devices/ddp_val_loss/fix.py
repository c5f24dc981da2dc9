"""Averages the library's validation and test values over all ranks, when each loader ends.

Each rank otherwise has its own val_loss, so the plateau scheduler lets their learning rates drift apart. The calls
to `log` pass on unchanged. What the user's own code logs, under any name, keeps its value.
"""

from __future__ import annotations

import functools
import sys
from collections import defaultdict
from dataclasses import dataclass, field
from types import FrameType, ModuleType
from typing import Any, NamedTuple, Optional
from weakref import WeakKeyDictionary

from compatshim import Patcher
from compatshim.kit.lightning import adapter
from compatshim.kit.refusal import refusal
from compatshim.kit.torch.ranks import all_equal, together

from ..._base import LIGHTNING, base_model_in
from . import schedules
from .repeats import MetricCall, count_repeats, recording, rescored, source_of

Key = tuple[str, Optional[int]]
"""A logged name, and its loader's number."""


class _Entry(NamedTuple):
    """What the library logged for one batch."""

    value: Any
    size: int
    repeats: int
    source: MetricCall | None
    """Known where the batch has repeats among other samples."""

    def total(self) -> float:
        kept = self.size - self.repeats
        value = rescored(self.value, self.source, self.size, kept) if self.source else float(self.value)
        return value * kept if kept else 0.0


@dataclass
class _Evaluation:
    """One loader's pass."""

    logged: dict[Key, list[Any]] = field(default_factory=lambda: defaultdict(list))
    """An entry for each call to `log`, or None where the user's own code made it."""
    synced: set[Key] = field(default_factory=set)
    """What a subclass has Lightning average already."""
    size: int = 0
    """This and the next two are of the present batch."""
    repeats: int = 0
    metric_calls: list[MetricCall] = field(default_factory=list)

    def librarys(self) -> dict[Key, list[_Entry]]:
        return {key: entries for key, entries in self.logged.items() if all(entries)}


_evaluations: WeakKeyDictionary[Any, _Evaluation] = WeakKeyDictionary()


def _is_from_library(caller: FrameType | None) -> bool:
    while caller is not None and caller.f_code.co_name == "log":  # a subclass's own `log` passes the call on
        caller = caller.f_back
    return caller is not None and caller.f_globals.get("__name__", "").startswith("pytorch_forecasting.")


def _note(loop: Any, caller: FrameType, name: str, value: Any, *others: Any, **options: Any) -> None:
    present, key = _evaluations[loop], (name, adapter.present_loader(loop.trainer))
    is_epoch_mean = options.get("on_epoch") and not others and "reduce_fx" not in options
    entry = None
    if is_epoch_mean and hasattr(value, "detach") and _is_from_library(caller):
        # With several targets, the library gives their number as the batch size.
        size, value = present.size or options.get("batch_size") or 1, value.detach()
        entry = _Entry(value, size, present.repeats, source_of(value, present.metric_calls))
    if "sync_dist" in options:
        present.synced.add(key)
    present.logged[key].append(entry)


def _noting(original: Any) -> Any:
    """A plain function, because torch.compile would look through a wrapper."""

    @functools.wraps(original)
    def log(model: Any, *args: Any, **kwargs: Any) -> Any:
        result = original(model, *args, **kwargs)
        loop = adapter.running_evaluation(model)
        if loop is not None and loop in _evaluations:
            _note(loop, sys._getframe(1), *args, **kwargs)
        return result

    return log


def _evaluate_batch(original: Any, loop: Any, batch: Any, batch_idx: int, dataloader_idx: int, *args: Any) -> Any:
    if not schedules.is_compared(loop) or loop.trainer.sanity_checking:
        return original(loop, batch, batch_idx, dataloader_idx, *args)
    present = _evaluations.setdefault(loop, _Evaluation())
    inputs = batch[0] if isinstance(batch, (list, tuple)) and isinstance(batch[0], dict) else {}
    present.size = len(inputs.get("decoder_lengths", ()))
    present.repeats = count_repeats(adapter.loaders_of(loop)[dataloader_idx], batch_idx, present.size)
    present.metric_calls = []
    if not 0 < present.repeats < present.size:
        return original(loop, batch, batch_idx, dataloader_idx, *args)
    with recording(loop.trainer.lightning_module) as present.metric_calls:
        return original(loop, batch, batch_idx, dataloader_idx, *args)


def _sums(evaluation: _Evaluation) -> dict[Key, tuple[float, int, int]]:
    """For each of the library's values: its sum over this rank's samples, their number, and the repeats left out."""
    try:
        return {
            key: (
                sum(each.total() for each in entries),
                sum(each.size - each.repeats for each in entries),
                sum(each.repeats for each in entries),
            )
            for key, entries in evaluation.librarys().items()
        }
    except Exception as error:
        message = (
            f"A sample that was repeated to even out the ranks can't be left out of the loss: {error!r}. Evaluate a "
            "number of samples that the number of ranks divides."
        )
        raise RuntimeError(refusal(schedules.ID, message)) from error


def _average(trainer: Any, evaluation: _Evaluation) -> None:
    ranks = together(lambda: _sums(evaluation))
    for key in evaluation.librarys():
        parts = [rank[key] for rank in ranks if key in rank]
        total, count, repeated = map(sum, zip(*parts))
        if (repeated and len(parts) == len(ranks)) if key in evaluation.synced else not all_equal(parts):
            adapter.set_logged_value(trainer, *key, total / count)


def _end_loader(original: Any, loop: Any) -> Any:
    if schedules.is_compared(loop) and not loop.trainer.sanity_checking:
        evaluation = _evaluations.pop(loop, _Evaluation())
        if schedules.is_in_step(loop):
            _average(loop.trainer, evaluation)
        elif evaluation.librarys().keys() - evaluation.synced:
            schedules.refuse_partial_values(loop)
    return original(loop)


def _prepare_evaluation(loop: Any) -> None:
    _evaluations.pop(loop, None)
    schedules.compare_evaluation(loop)
    if loop.trainer.state.fn != "fit":
        _refuse_early(loop)


def _start_training(original: Any, loop: Any) -> Any:
    result = original(loop)  # it gets the validation loaders
    if loop.trainer.enable_validation:
        _refuse_early(loop.epoch_loop.val_loop)
    return result


def _refuse_early(loop: Any) -> None:
    """What a subclass's own step logs shows only once it has run."""
    kind, step = type(loop.trainer.lightning_module), "test_step" if loop.trainer.testing else "validation_step"
    homes = [next((base for base in kind.__mro__ if name in vars(base)), kind) for name in (step, "step", "log")]
    if all(home.__module__.startswith("pytorch_forecasting.") for home in homes):
        schedules.refuse_partial_values(loop)


def apply(module: ModuleType, patcher: Patcher) -> None:
    base = base_model_in(module, patcher)
    if base is None:
        return
    patcher.replace(base, "log", _noting)
    lightning = adapter.Lightning(patcher, LIGHTNING)
    lightning.watch_loaders("fit", prepared=schedules.compare_training)
    lightning.watch_loaders("evaluation", prepared=_prepare_evaluation)
    lightning.wrap(adapter.START_TRAINING, _start_training)
    lightning.wrap(adapter.EVALUATE_BATCH, _evaluate_batch)
    lightning.wrap(adapter.END_EVALUATED_LOADER, _end_loader)
