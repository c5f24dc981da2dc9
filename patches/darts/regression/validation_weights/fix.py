"""Gives the boosting libraries one array of weights for each validation set, as they expect."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher
from compatshim.kit.classes import descends_from

BUG = Bug(__name__)


def _needs_a_list(cls: type[Any]) -> bool:
    """A script's own estimator, or its own override, may count on the bare array."""
    is_boosted = descends_from(cls, "darts", "LightGBMModel", "XGBModel", "CatBoostModel")
    return is_boosted and str(getattr(cls._add_val_set_to_kwargs, "__module__", "")).startswith("darts.")


def _add_validation_set(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    arguments = original(model, *args, **kwargs)
    _, name = model.val_set_params
    if isinstance(arguments.get(name), np.ndarray) and _needs_a_list(type(model)):
        BUG.strikes()
        arguments[name] = [arguments[name]]
    return arguments


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "RegressionModel"), "_add_val_set_to_kwargs", _add_validation_set)
