"""The method that tells LightGBM and CatBoost which features are categorical."""

from __future__ import annotations

from collections.abc import Callable
from types import ModuleType
from typing import Any

from compatshim import Patcher

_CLASSES = (
    "SKLearnModelWithCategoricalFeatures",
    "SKLearnModelWithCategoricalCovariates",
    "RegressionModelWithCategoricalCovariates",
)


def wrap_features(module: ModuleType, patcher: Patcher, around: Callable[..., Any]) -> None:
    """It returns the features' positions, and names for them."""
    name = next(filter(vars(module).__contains__, _CLASSES), _CLASSES[0])
    expects = ["series", "past_covariates", "future_covariates"]
    patcher.wrap(patcher.expect(module, name), "_get_categorical_features", around, expects=expects)
