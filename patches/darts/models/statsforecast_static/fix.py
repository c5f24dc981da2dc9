"""Keeps static covariates out of the regression by which darts adds future covariates to a StatsForecast model."""

from __future__ import annotations

from functools import partial
from types import ModuleType

from compatshim import Patcher


def apply(module: ModuleType, patcher: Patcher) -> None:
    if hasattr(module, "LinearRegressionModel"):  # the regression moved from one target to the other in 0.35
        patcher.replace(module, "LinearRegressionModel", lambda kind: partial(kind, use_static_covariates=False))
