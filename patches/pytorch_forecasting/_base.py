"""Finding BaseModel, for the fixes that target its module."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher

LIGHTNING = "lightning.pytorch"


def base_model_in(module: ModuleType, patcher: Patcher) -> Any:
    """BaseModel, or None if `module` only re-exports it."""
    base = patcher.expect(module, "BaseModel")
    return base if base.__module__ == module.__name__ else None


def is_library_model(cls: type[Any]) -> bool:
    return any(base.__module__.startswith("pytorch_forecasting.") for base in cls.__mro__)


def is_forecaster(model: object) -> bool:
    """By name, so that it also holds for classes from before a reload."""
    return any(
        cls.__name__ == "BaseModel"
        and hasattr(cls, "from_dataset")
        and cls.__module__.startswith("pytorch_forecasting.")
        for cls in type(model).__mro__
    )
