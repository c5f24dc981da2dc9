"""Flattens batch and time for those of torchmetrics' metrics that refuse three dimensions.

A user's own metric may rely on the three, so a collection that works as it is keeps them.
"""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher

from .._stand_in import stand_in

_NEED_TWO_DIMENSIONS = {
    "ConcordanceCorrCoef",
    "LogCoshError",
    "PearsonCorrCoef",
    "R2Score",
    "RelativeSquaredError",
    "SpearmanCorrCoef",
}


def _needs_two_dimensions(metrics: Any) -> bool:
    while hasattr(metrics, "_metrics"):  # another patch's stand-in for the collection
        metrics = metrics._metrics
    kinds = map(type, metrics.children() if hasattr(metrics, "children") else ())
    return any(kind.__name__ in _NEED_TWO_DIMENSIONS and kind.__module__.startswith("torchmetrics.") for kind in kinds)


def _update(original: Any, network: Any, /, output: Any, target: Any, metrics: Any) -> Any:
    if not _needs_two_dimensions(metrics) or (output.ndim, target.ndim) != (4, 3):
        return original(network, output, target, metrics)
    if network.likelihood:  # it can only sample from the output as it is, so that is done here and not by darts
        output = network.likelihood.sample(output).unsqueeze(-1)
        network = stand_in(network, likelihood=None)
    return original(network, output.flatten(0, 1), target.flatten(0, 1), metrics)


def apply(module: ModuleType, patcher: Patcher) -> None:
    network = patcher.expect(module, "PLForecastingModule")
    name = "_update_metrics" if hasattr(network, "_update_metrics") else "_calculate_metrics"
    patcher.wrap(network, name, _update, expects=["output", "target", "metrics"])
