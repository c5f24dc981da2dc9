"""Returns the fitted scorer from fit_from_prediction, as its documentation says."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher


def _fit(original: Any, scorer: Any, /, *args: Any, **kwargs: Any) -> Any:
    original(scorer, *args, **kwargs)
    return scorer


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "FittableAnomalyScorer"), "fit_from_prediction", _fit)
