"""Has darts read the future covariates' lags in a call of their own, where no other dict of lags can mislead it."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _generate_lags(
    original: Any, /, lags: Any, lags_past_covariates: Any, lags_future_covariates: Any, output_chunk_shift: int
) -> Any:
    if not output_chunk_shift or not (isinstance(lags, dict) or isinstance(lags_past_covariates, dict)):
        return original(lags, lags_past_covariates, lags_future_covariates, output_chunk_shift)
    past, past_by_component = original(lags, lags_past_covariates, None, output_chunk_shift)
    future, future_by_component = original(None, None, lags_future_covariates, output_chunk_shift)
    if past_by_component and future and not future_by_component:
        BUG.strikes()
    return {**past, **future}, {**past_by_component, **future_by_component}


def apply(module: ModuleType, patcher: Patcher) -> None:
    parameters = ["lags", "lags_past_covariates", "lags_future_covariates", "output_chunk_shift"]
    patcher.wrap(patcher.expect(module, "RegressionModel"), "_generate_lags", _generate_lags, expects=parameters)
