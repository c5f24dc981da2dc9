"""Makes the tensors that darts gives to its torch_metrics contiguous, so that those can flatten them."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher
from compatshim.kit.arguments import convert_argument


class _Contiguous:
    """Stands in for a MetricCollection, for the length of one call."""

    def __init__(self, metrics: Any) -> None:
        self._metrics = metrics

    def __len__(self) -> int:
        return len(self._metrics)

    def __call__(self, *tensors: Any) -> Any:
        return self._metrics(*(tensor.contiguous() for tensor in tensors))

    def update(self, *tensors: Any) -> None:
        self._metrics.update(*(tensor.contiguous() for tensor in tensors))


def apply(module: ModuleType, patcher: Patcher) -> None:
    network = patcher.expect(module, "PLForecastingModule")
    name = "_update_metrics" if hasattr(network, "_update_metrics") else "_calculate_metrics"
    convert_argument(
        patcher, network, name, "metrics", lambda metrics: _Contiguous(metrics) if len(metrics) else metrics
    )
