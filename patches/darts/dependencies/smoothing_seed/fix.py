"""Draws ExponentialSmoothing's samples from the generator that darts seeds, as statsmodels did before 0.15."""

from __future__ import annotations

from functools import partial
from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _simulate(simulate: Any, /, *args: Any, **kwargs: Any) -> Any:
    BUG.strikes()  # darts simulates only for more than one sample
    return simulate(*args, **{"rng": np.random.mtrand._rand, **kwargs})


def _predict(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    fitted = model.model
    # A script may have put its own simulate there.
    if not type(fitted).__module__.startswith("statsmodels.") or "simulate" in vars(fitted):
        return original(model, *args, **kwargs)
    vars(fitted)["simulate"] = partial(_simulate, fitted.simulate)
    try:
        return original(model, *args, **kwargs)
    finally:
        vars(fitted).pop("simulate", None)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "ExponentialSmoothing"), "predict", _predict)
