"""Flattens batch and time for those of torchmetrics' metrics that refuse three dimensions.

A user's own metric may rely on three dimensions, so it still gets them. So does a collection that needs no change.
"""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

from torchmetrics import MetricCollection

from compatshim import Bug, Patcher
from compatshim.kit.stand_in import stand_in

from .._torchmetrics import is_torchmetrics_own

BUG = Bug(__name__)
_NEED_TWO_DIMENSIONS = {
    "ConcordanceCorrCoef",
    "LogCoshError",
    "PearsonCorrCoef",
    "R2Score",
    "RelativeSquaredError",
    "SpearmanCorrCoef",
}


def _needs_two_dimensions(metric: Any) -> bool:
    names = {cls.__name__ for part in metric.modules() for cls in type(part).__mro__}
    return not names.isdisjoint(_NEED_TWO_DIMENSIONS) and is_torchmetrics_own(metric)


def _members(metrics: Any) -> dict[str, Any]:
    while hasattr(metrics, "_metrics"):  # another patch's stand-in for the collection
        metrics = metrics._metrics
    return dict(metrics.named_children()) if hasattr(metrics, "named_children") else {}


def _only(metrics: Any, members: dict[str, Any]) -> Any:
    if hasattr(metrics, "_metrics"):
        return stand_in(metrics, _metrics=_only(metrics._metrics, members))
    return MetricCollection(members, prefix=metrics.prefix, postfix=metrics.postfix, compute_groups=False)


def _update(flattens_several: bool, original: Any, network: Any, /, output: Any, target: Any, metrics: Any) -> Any:
    if flattens_several and network.n_targets > 1:
        return original(network, output, target, metrics)
    members = _members(metrics)
    if not any(map(_needs_two_dimensions, members.values())) or (output.ndim, target.ndim) != (4, 3):
        return original(network, output, target, metrics)
    BUG.strikes()
    if network.likelihood:  # a likelihood can't sample from flattened output, so sample first
        output = network.likelihood.sample(output).unsqueeze(-1)
        network = stand_in(network, likelihood=None)
    users = {name: metric for name, metric in members.items() if not is_torchmetrics_own(metric)}
    if users:
        original(network, output, target, _only(metrics, users))
        metrics = _only(metrics, {name: metric for name, metric in members.items() if name not in users})
    return original(network, output.flatten(0, 1), target.flatten(0, 1), metrics)


def apply(module: ModuleType, patcher: Patcher) -> None:
    network = patcher.expect(module, "PLForecastingModule")
    name = "_update_metrics" if hasattr(network, "_update_metrics") else "_calculate_metrics"
    # From 0.32, darts flattens the tensors itself if there are several targets.
    flattens_several = "n_targets" in inspect.unwrap(patcher.expect(network, name)).__code__.co_names

    def update(original: Any, /, *args: Any, **kwargs: Any) -> Any:
        return _update(flattens_several, original, *args, **kwargs)

    patcher.wrap(network, name, update, expects=["output", "target", "metrics"])
