"""Averages the library's validation and test values over all ranks, when each loader ends.

Each rank otherwise has its own val_loss, so the plateau scheduler lets their learning rates drift apart. The calls
to `log` pass on unchanged. What the user's own code logs, under any name, keeps its value.
"""

from __future__ import annotations

import functools
from collections import defaultdict
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any, NamedTuple, Optional
from weakref import WeakKeyDictionary

from compatshim import Bug, Patcher
from compatshim.kit.lightning import adapter
from compatshim.kit.refusal import refusal
from compatshim.kit.torch.ranks import all_equal, together

from ..._base import LIGHTNING, base_model_in, is_overridden
from ...metrics._scoring import lengths_of_root
from . import library_logs, schedules
from .repeats import MetricCall, count_repeats, recording, rescored, source_of

BUG = Bug(__name__)

Key = tuple[str, Optional[int]]
"""A logged name, and its loader's number."""


class _Entry(NamedTuple):
    """What the library logged for one batch."""

    value: Any
    size: int
    repeats: int
    source: MetricCall | None
    """Known where the batch has repeats among other samples."""
    lengths: Any
    """Each sample's horizon, if the value is the root of a mean over steps. Its square is then what adds up."""

    def weight(self) -> int:
        kept = self.size - self.repeats
        return kept if self.lengths is None else int(self.lengths[:kept].sum())

    def total(self) -> float:
        kept = self.size - self.repeats
        value = rescored(self.value, self.source, self.size, kept) if self.source else float(self.value)
        return (value if self.lengths is None else value**2) * self.weight() if kept else 0.0


@dataclass
class _Evaluation:
    """One loader's pass."""

    logged: dict[Key, list[Any]] = field(default_factory=lambda: defaultdict(list))
    """An entry for each call to `log`, or None where the user's own code made it."""
    synced: set[Key] = field(default_factory=set)
    """The values that a subclass logs with sync_dist, which Lightning averages already."""
    size: int = 0
    """This field and the next two describe the present batch."""
    repeats: int = 0
    metric_calls: list[MetricCall] = field(default_factory=list)

    def librarys(self) -> dict[Key, list[_Entry]]:
        return {key: entries for key, entries in self.logged.items() if all(entries)}


_evaluations: WeakKeyDictionary[Any, _Evaluation] = WeakKeyDictionary()


def _note(loop: Any, model: Any, /, name: str, value: Any, *others: Any, **options: Any) -> None:
    present, key = _evaluations[loop], (name, adapter.present_loader(loop.trainer))
    is_epoch_mean = options.get("on_epoch") and not others and "reduce_fx" not in options
    entry = None
    if is_epoch_mean and hasattr(value, "detach") and library_logs.is_librarys(model, name, options):
        # With several targets, the library gives their number as the batch size.
        size, value = present.size or options.get("batch_size") or 1, value.detach()
        entry = _Entry(value, size, present.repeats, source_of(value, present.metric_calls), lengths_of_root.get())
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
            _note(loop, model, *args, **kwargs)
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


def _sums(evaluation: _Evaluation) -> dict[Key, tuple[float, int, int, bool]]:
    """For each of the library's values: its sum on this rank, its weight, the repeats left out, and if it is a root."""
    try:
        return {
            key: (
                sum(each.total() for each in entries),
                sum(each.weight() for each in entries),
                sum(each.repeats for each in entries),
                entries[0].lengths is not None,
            )
            for key, entries in evaluation.librarys().items()
        }
    except Exception as error:
        message = (
            f"A sample that was repeated to even out the ranks can't be left out of the loss: {error!r}. Evaluate a "
            "number of samples that the number of ranks divides."
        )
        BUG.strikes()
        raise RuntimeError(refusal(schedules.ID, message)) from error


def _average(trainer: Any, evaluation: _Evaluation) -> None:
    ranks, means = together(lambda: _sums(evaluation)), {}
    for key in evaluation.librarys():
        parts = [rank[key] for rank in ranks if key in rank]
        total, count, repeated, is_root = map(sum, zip(*parts))
        # Lightning's own average is wrong only in that it counts the repeats, and averages roots.
        is_wrong = (repeated or is_root) and len(parts) == len(ranks)
        if is_wrong if key in evaluation.synced else not all_equal(parts):
            means[key] = (total / count) ** 0.5 if is_root else total / count
    if means:
        BUG.strikes()
    for key, mean in means.items():
        adapter.set_logged_value(trainer, *key, mean)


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
    """Refuse before the first batch, unless a subclass has steps of its own, in which the library may log nothing."""
    model, step = loop.trainer.lightning_module, "test_step" if loop.trainer.testing else "validation_step"
    if not any(is_overridden(model, name) for name in (step, "step", "log")):
        schedules.refuse_partial_values(loop)


def apply_to_backcasts(module: ModuleType, patcher: Patcher) -> None:
    """N-BEATS and N-HiTS log two more values, in a `step` of their own."""
    for name in ("NBeats", "NBeatsAdapter", "NHiTS"):
        model = vars(module).get(name)
        if model is not None and model.__module__ == module.__name__ and "step" in vars(model):
            patcher.replace(model, "step", library_logs.flagging)


def apply(module: ModuleType, patcher: Patcher) -> None:
    base = base_model_in(module, patcher)
    if base is None:
        return
    patcher.replace(base, "log", _noting)
    for name in ("step", "log_metrics"):
        patcher.replace(base, name, library_logs.flagging)
    lightning = adapter.Lightning(patcher, LIGHTNING)
    lightning.watch_loaders("fit", prepared=schedules.compare_training)
    lightning.watch_loaders("evaluation", prepared=_prepare_evaluation)
    lightning.wrap(adapter.START_TRAINING, _start_training)
    lightning.wrap(adapter.EVALUATE_BATCH, _evaluate_batch)
    lightning.wrap(adapter.END_EVALUATED_LOADER, _end_loader)
