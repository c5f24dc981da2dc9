"""Fits centred data, for which the best intercept is 0, where the intercept has met its limit."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.stand_in import stand_in

BUG = Bug(__name__)


def _fit(original: Any, model: Any, /, X: Any, y: Any, w: Any = None) -> None:
    original(model, X, y, w)
    if not model.fit_intercept or model.intercept_ > 0:
        return
    centred = stand_in(model, fit_intercept=False)
    original(centred, X - X.mean(axis=0), y - y.mean(), w)
    if (intercept := y.mean() - X.mean(axis=0) @ centred.coef_) < 0:
        BUG.strikes()
        model.coef_, model.intercept_ = centred.coef_, intercept


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "LinearModel"), "_fit_nnls", _fit, expects=["X", "y", "w"])
