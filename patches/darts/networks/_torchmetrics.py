"""Tells torchmetrics' metrics from a script's own."""

from __future__ import annotations

from typing import Any


def metrics_within(metric: Any) -> list[Any]:
    """The metric itself, and those that it wraps or is composed of."""
    return [part for part in metric.modules() if hasattr(part, "compute")]


def is_torchmetrics_own(metric: Any) -> bool:
    """Whether torchmetrics' code does all of its updating."""
    return all(type(part).update.__module__.startswith("torchmetrics.") for part in metrics_within(metric))
