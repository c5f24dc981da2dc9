"""Where the classes that moved between releases are defined. Each old module is now a package that re-exports them."""

from __future__ import annotations

from types import ModuleType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from compatshim import Patcher

DATASET_MODULES = ["pytorch_forecasting.data.timeseries", "pytorch_forecasting.data.timeseries._timeseries"]
METRIC_MODULES = ["pytorch_forecasting.metrics.base_metrics", "pytorch_forecasting.metrics.base_metrics._base_metrics"]


def defined_in(module: ModuleType, patcher: Patcher, name: str) -> Any:
    """The class of this name, or None if `module` only re-exports it."""
    found = patcher.expect(module, name)
    return found if found.__module__ == module.__name__ else None
