"""Keeps static covariates out of the regression by which darts adds future covariates to a StatsForecast model."""

from __future__ import annotations

from functools import partial
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


class _Regression(partial[Any]):
    """Builds the regression, and watches its first fit."""

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        regression = super().__call__(*args, **kwargs)

        def fit_once(series: Any, *args: Any, **kwargs: Any) -> Any:
            del regression.fit  # darts fits it straight away, so nothing of ours is left to be pickled
            if series.has_static_covariates:
                BUG.strikes()
            return regression.fit(series, *args, **kwargs)

        regression.fit = fit_once
        return regression

    def __reduce__(self) -> Any:
        return partial(self.func, **self.keywords).__reduce__()


def apply(module: ModuleType, patcher: Patcher) -> None:
    if hasattr(module, "LinearRegressionModel"):  # the regression moved from one target to the other in 0.35
        patcher.replace(module, "LinearRegressionModel", lambda kind: _Regression(kind, use_static_covariates=False))
