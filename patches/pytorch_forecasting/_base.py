"""Finding BaseModel, for the fixes that target its module."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher
from compatshim.kit.classes import descends_from

LIGHTNING = "lightning.pytorch"


def base_model_in(module: ModuleType, patcher: Patcher) -> Any:
    """BaseModel, or None if `module` only re-exports it."""
    base = patcher.expect(module, "BaseModel")
    return base if base.__module__ == module.__name__ else None


def is_library_model(cls: type[Any]) -> bool:
    return descends_from(cls, "pytorch_forecasting")


def is_forecaster(model: object) -> bool:
    """The library has a second BaseModel, which is not built from a dataset."""
    return descends_from(type(model), "pytorch_forecasting", "BaseModel") and hasattr(model, "from_dataset")


def is_overridden(holder: Any, method: str) -> bool:
    """Whether a model or a loss has this method from a class outside the library."""
    home = next((base for base in type(holder).__mro__ if method in vars(base)), type(holder))
    return not home.__module__.startswith("pytorch_forecasting.")


def setting(holder: Any, name: str) -> Any:
    """The working copy of a dataset's or a normaliser's setting. It is private in later releases."""
    return vars(holder).get(f"_{name}", vars(holder).get(name))
