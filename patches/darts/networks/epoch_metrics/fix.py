"""Logs torch_metrics for the epoch as a whole, by handing Lightning a metric in place of each batch's value.

Lightning computes and resets what it is handed. It gets copies, because a script's callback may be computing and
resetting the model's own metrics.
"""

from __future__ import annotations

import math
from contextlib import nullcontext
from copy import deepcopy
from operator import itemgetter
from types import ModuleType
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from torchmetrics.metric import CompositionalMetric

from compatshim import Bug, Patcher
from compatshim.kit.lightning.adapter import attached_trainer
from compatshim.kit.torch.randomness import undisturbed

from .._torchmetrics import is_torchmetrics_own, metrics_within

BUG = Bug(__name__)
_MEANS = {
    "LogCoshError",
    "MeanAbsoluteError",
    "MeanAbsolutePercentageError",
    "MeanSquaredError",
    "MeanSquaredLogError",
    "SymmetricMeanAbsolutePercentageError",
    "TweedieDevianceScore",
}


class _Plan(NamedTuple):
    """How one of the model's metrics is logged. Its results have the key None, unless it gives a dictionary."""

    metric: Any
    copy: Any
    results: dict[Any, Any]  # what to log, for each result that a mean over batches gets wrong
    may_draw: bool  # whether an update may use random numbers


_PLANS: WeakKeyDictionary[Any, dict[str, _Plan]] = WeakKeyDictionary()
"""For each trainer, by the metric's name."""


def _by_key(value: Any) -> dict[Any, Any]:
    return value if isinstance(value, dict) else {None: value}


def _empty_copy(metric: Any) -> Any:
    # deepcopy refuses tensors that are part of a graph, so its memo is filled with detached copies of them.
    held = [value for part in metric.modules() for value in vars(part).values()]
    held += [item for value in held if isinstance(value, (list, tuple)) for item in value]
    copy = deepcopy(metric, {id(value): value.detach().clone() for value in held if getattr(value, "grad_fn", None)})
    copy.reset()
    return copy


def _after(metric: Any, *batches: tuple[Any, ...]) -> dict[Any, float]:
    copy = _empty_copy(metric)
    for part in copy.modules():
        part._to_sync = part.sync_on_compute = False  # other ranks may not make this call
    for batch in batches:
        copy.update(*batch)
    return {key: float(value) for key, value in _by_key(copy.compute()).items()}


def _fit_for_averaging(metric: Any, batch: tuple[Any, ...]) -> set[Any]:
    """The results of a script's own metric that are means, or that remember only the last batch."""
    size, other_size = len(batch[1]), max(len(batch[1]) // 2, 1)
    other = (2 * batch[1][:other_size],) * 2  # a perfect forecast, of another spread
    try:
        first, second, both, swapped = (
            _after(metric, *batches) for batches in ([batch], [other], [batch, other], [other, batch])
        )
    except Exception:  # then it is no plain mean
        return set()
    means = {key: (size * first[key] + other_size * second[key]) / (size + other_size) for key in first}
    return {
        key
        for key in first
        if first[key] != second[key]
        and (
            math.isclose(both[key], means[key], rel_tol=1e-5) or (both[key], swapped[key]) == (second[key], first[key])
        )
    }


def _plan(metric: Any, batch: tuple[Any, ...]) -> _Plan:
    keys = set(_by_key(metric._forward_cache))
    is_own = not is_torchmetrics_own(metric)
    if is_own:
        with undisturbed():
            keys -= _fit_for_averaging(metric, batch)
    elif type(metric).__name__ in _MEANS and getattr(metric, "squared", True):
        keys = set()
    copy = _empty_copy(metric) if keys else None
    results = {key: copy if key is None else CompositionalMetric(itemgetter(key), copy, None) for key in keys}
    return _Plan(metric, copy, results, is_own or len(metrics_within(metric)) > 1)


class _ByEpoch:
    """Stands in for a MetricCollection, for the length of one call. It returns what is left for darts to log."""

    def __init__(self, network: Any, metrics: Any) -> None:
        self._network, self._metrics = network, metrics

    def __len__(self) -> int:
        return len(self._metrics)

    def __call__(self, *tensors: Any) -> Any:
        values = dict(self._metrics(*tensors))
        batch = tuple(tensor.detach().contiguous() for tensor in tensors)
        plans = _PLANS.setdefault(self._network.trainer, {})
        for collection in (self._network.train_metrics, self._network.val_metrics):
            for name, metric in collection.items(copy_state=False):
                # Find the names under which the collection has returned this metric's latest results.
                last = {id(value): key for key, value in _by_key(metric._forward_cache).items()}
                keys = {logged: last[id(value)] for logged, value in values.items() if id(value) in last}
                if name in values:
                    keys = {name: None}
                if not keys:
                    continue
                if name not in plans or plans[name].metric is not metric:
                    plans[name] = _plan(metric, batch)
                for logged in self._log(plans[name], keys, batch):
                    del values[logged]
        return values

    def _log(self, plan: _Plan, keys: dict[str, Any], batch: tuple[Any, ...]) -> list[str]:
        names = [name for name, key in keys.items() if key in plan.results]
        if names:
            with undisturbed() if plan.may_draw else nullcontext():
                plan.copy.update(*batch)
            # A mean over one batch is right. It goes wrong with the second, on this rank or on another.
            if plan.copy._update_count == (2 if self._network.trainer.world_size == 1 else 1):
                BUG.strikes()
        for name in names:
            result = plan.results[keys[name]]
            self._network.log(name, result, on_step=False, on_epoch=True, prog_bar=True, metric_attribute=name)
        return names


def _calculate_metrics(original: Any, network: Any, /, output: Any, target: Any, metrics: Any) -> Any:
    in_a_run = len(metrics) and attached_trainer(network) is not None
    return original(network, output, target, _ByEpoch(network, metrics) if in_a_run else metrics)


def apply(module: ModuleType, patcher: Patcher) -> None:
    network = patcher.expect(module, "PLForecastingModule")
    patcher.wrap(network, "_calculate_metrics", _calculate_metrics, expects=["output", "target", "metrics"])
