"""Pools the squares of the roots that the library logs, and sets the epoch's value when each loader ends.

The calls to `log` pass on unchanged. It adds no collective: `ddp_val_loss` pools over the ranks.
"""

from __future__ import annotations

import functools
import math
from contextvars import ContextVar
from types import ModuleType
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import torch

from compatshim import Bug, Patcher
from compatshim.kit.classes import descends_from
from compatshim.kit.context import holding
from compatshim.kit.lightning import adapter

from ..._base import LIGHTNING, base_model_in
from .._scoring import Scored, lengths_of_root, telling

BUG = Bug(__name__)


class _Root(NamedTuple):
    value: Any
    steps: Any
    is_synced: bool
    """Whether a subclass has Lightning average it over several ranks."""


_scored: ContextVar[Scored | None] = ContextVar("scored", default=None)
# By evaluation, name and loader: an entry for each call to `log`, which is None for any other value.
_logged: WeakKeyDictionary[Any, dict[tuple[str, int | None], list[Any]]] = WeakKeyDictionary()


def _last_root(metric: Any) -> Any:
    """The result of its last call, if that is the root of a mean."""
    metric = getattr(metric, "_modules", {}).get("torchmetric", metric)
    settings = getattr(metric, "__dict__", {})
    if settings.get("reduction") == "sqrt-mean":
        takes_root = type(metric).compute.__module__.startswith("pytorch_forecasting.")
    else:
        takes_root = settings.get("squared") is False and descends_from(
            type(metric), "torchmetrics", "MeanSquaredError"
        )
    return settings.get("_forward_cache") if takes_root else None


def _is_root(model: Any, value: Any) -> bool:
    """The library logs the metric's own result, or a detached view of it."""
    roots = filter(torch.is_tensor, map(_last_root, (model.loss, *model.logging_metrics)))
    return torch.is_tensor(value) and any(each.data_ptr() == value.data_ptr() for each in roots)


def _log(original: Any, loop: Any, model: Any, /, name: str, value: Any, *others: Any, **options: Any) -> Any:
    scored, is_mean = _scored.get(), options.get("on_epoch") and not others and "reduce_fx" not in options
    lengths = scored.x["decoder_lengths"] if scored and is_mean and _is_root(scored.model, value) else None
    with holding(lengths_of_root, lengths):
        result = original(model, name, value, *others, **options)
    is_synced = bool(options.get("sync_dist")) and loop.trainer.world_size > 1
    entries = _logged.setdefault(loop, {}).setdefault((name, adapter.present_loader(loop.trainer)), [])
    entries.append(None if lengths is None else _Root(value.detach(), lengths.sum(), is_synced))
    return result


def _noting(original: Any) -> Any:
    @functools.wraps(original)
    def log(model: Any, *args: Any, **kwargs: Any) -> Any:
        loop = adapter.running_evaluation(model)
        return original(model, *args, **kwargs) if loop is None else _log(original, loop, model, *args, **kwargs)

    return log


def _end_loader(original: Any, loop: Any) -> Any:
    for key, roots in _logged.pop(loop, {}).items():
        if all(roots) and len(set(values := [float(each.value) for each in roots])) > 1:
            BUG.strikes()
            if not roots[0].is_synced:  # a value that only some ranks set would leave the others in the collective
                steps = [int(each.steps) for each in roots]
                squares = sum(value**2 * count for value, count in zip(values, steps))
                adapter.set_logged_value(loop.trainer, *key, math.sqrt(squares / sum(steps)))
    return original(loop)


def _forget(loop: Any) -> None:
    """An evaluation that raised has left its entries."""
    _logged.pop(loop, None)


def apply(module: ModuleType, patcher: Patcher) -> None:
    if (base := base_model_in(module, patcher)) is None:
        return
    patcher.replace(base, "log", _noting)
    for name in ("step", "log_metrics"):
        patcher.replace(base, name, telling(_scored, lambda model, x: adapter.running_evaluation(model) is not None))
    lightning = adapter.Lightning(patcher, LIGHTNING)
    lightning.watch_loaders("evaluation", prepared=_forget)
    lightning.wrap(adapter.END_EVALUATED_LOADER, _end_loader)
