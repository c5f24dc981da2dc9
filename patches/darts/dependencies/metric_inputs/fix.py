"""Makes the tensors that darts gives to its torch_metrics contiguous, so that those can flatten them."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.arguments import convert_argument

BUG = Bug(__name__)
_USE_VIEW = {f"torchmetrics.regression.{name}" for name in ("mae", "mse", "nrmse")}
"""The modules whose metrics call `view(-1)` if they have one output."""


def _can_view_flat(tensor: Any) -> bool:
    axes = [(size, stride) for size, stride in zip(tensor.shape, tensor.stride()) if size > 1]
    return all(outer == size * stride for (_, outer), (size, stride) in zip(axes, axes[1:]))


def _uses_view(metric: Any) -> bool:
    home = getattr(getattr(type(metric), "update", None), "__module__", None)
    return home in _USE_VIEW and getattr(metric, "num_outputs", None) == 1


class _Contiguous:
    """Stands in for a MetricCollection, for the length of one call."""

    def __init__(self, metrics: Any) -> None:
        self._metrics = metrics

    def __len__(self) -> int:
        return len(self._metrics)

    def __call__(self, *tensors: Any) -> Any:
        return self._metrics(*self._contiguous(tensors))

    def update(self, *tensors: Any) -> None:
        self._metrics.update(*self._contiguous(tensors))

    def _contiguous(self, tensors: tuple[Any, ...]) -> list[Any]:
        is_scattered = not all(tensor.is_contiguous() or _can_view_flat(tensor) for tensor in tensors)
        if is_scattered and any(map(_uses_view, getattr(self._metrics, "modules", list)())):
            BUG.strikes()
        return [tensor.contiguous() for tensor in tensors]


def apply(module: ModuleType, patcher: Patcher) -> None:
    network = patcher.expect(module, "PLForecastingModule")
    name = "_update_metrics" if hasattr(network, "_update_metrics") else "_calculate_metrics"
    convert_argument(
        patcher, network, name, "metrics", lambda metrics: _Contiguous(metrics) if len(metrics) else metrics
    )
