"""Logs torch_metrics for the epoch as a whole, by handing Lightning a metric in place of each batch's value.

Lightning computes and resets what it is handed. It gets copies, because a script's callback may be computing and
resetting the model's own metrics.
"""

from __future__ import annotations

from copy import deepcopy
from types import ModuleType
from typing import Any
from weakref import WeakKeyDictionary

from compatshim import Patcher
from compatshim.kit.lightning.adapter import attached_trainer

_MEANS = {
    "MeanAbsoluteError",
    "MeanAbsolutePercentageError",
    "MeanSquaredError",
    "MeanSquaredLogError",
    "SymmetricMeanAbsolutePercentageError",
}
_COPIES: WeakKeyDictionary[Any, dict[str, tuple[Any, Any]]] = WeakKeyDictionary()
"""For each trainer, by logged name: the model's metric and its copy."""


def _needs_whole_epoch(metric: Any) -> bool:
    # A script's own metric may remember only its last batch, which works under darts' averaging.
    updates = [type(part).update for part in metric.modules() if hasattr(part, "compute")]
    if not all(update.__module__.startswith("torchmetrics.") for update in updates):
        return False
    return type(metric).__name__ not in _MEANS or not getattr(metric, "squared", True)


def _empty_copy(metric: Any) -> Any:
    # deepcopy refuses a tensor that is part of a graph, as the last batch's are, so it is told their copies.
    held = [value for part in metric.modules() for value in vars(part).values()]
    held += [item for value in held if isinstance(value, (list, tuple)) for item in value]
    copy = deepcopy(metric, {id(value): value.detach().clone() for value in held if getattr(value, "grad_fn", None)})
    copy.reset()
    return copy


class _ByEpoch:
    """Stands in for a MetricCollection, for the length of one call. It returns what is left for darts to log."""

    def __init__(self, network: Any, metrics: Any) -> None:
        self._network, self._metrics = network, metrics

    def __len__(self) -> int:
        return len(self._metrics)

    def __call__(self, *tensors: Any) -> Any:
        values = dict(self._metrics(*tensors))
        for collection in (self._network.train_metrics, self._network.val_metrics):
            for name, metric in collection.items():
                if name in values and _needs_whole_epoch(metric):
                    del values[name]
                    self._log(name, metric, tensors)
        return values

    def _log(self, name: str, metric: Any, tensors: tuple[Any, ...]) -> None:
        copies = _COPIES.setdefault(self._network.trainer, {})
        if name not in copies or copies[name][0] is not metric:
            copies[name] = metric, _empty_copy(metric)
        copy = copies[name][1]
        copy.update(*(tensor.detach().contiguous() for tensor in tensors))
        self._network.log(name, copy, on_step=False, on_epoch=True, prog_bar=True, metric_attribute=name)


def _calculate_metrics(original: Any, network: Any, /, output: Any, target: Any, metrics: Any) -> Any:
    in_a_run = len(metrics) and attached_trainer(network) is not None
    return original(network, output, target, _ByEpoch(network, metrics) if in_a_run else metrics)


def apply(module: ModuleType, patcher: Patcher) -> None:
    network = patcher.expect(module, "PLForecastingModule")
    patcher.wrap(network, "_calculate_metrics", _calculate_metrics, expects=["output", "target", "metrics"])
