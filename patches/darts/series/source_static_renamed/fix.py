"""Runs a method on a stand-in that has its own frame of static covariates."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.stand_in import stand_in

BUG = Bug(__name__)


def _apart(original: Any, series: Any, /, *args: Any, **kwargs: Any) -> Any:
    if (static := series.static_covariates) is None:
        return original(series, *args, **kwargs)
    own = static.copy()
    result = original(stand_in(series, _attrs={**series._attrs, "static_covariates": own}), *args, **kwargs)
    if not own.index.equals(static.index):
        BUG.strikes()
    return result


def apply(module: ModuleType, patcher: Patcher) -> None:
    for name in ("window_transform", "quantile"):
        patcher.wrap(patcher.expect(module, "TimeSeries"), name, _apart)
