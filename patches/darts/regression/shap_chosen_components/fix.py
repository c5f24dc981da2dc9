"""Asks for every component, in the series' order, and keeps the chosen ones. SHAP computes them all either way."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _explanations(
    original: Any, explainers: Any, /, foreground_X: Any, horizons: Any = None, target_components: Any = None
) -> Any:
    if explainers.is_multioutputregressor or target_components is None:
        return original(explainers, foreground_X, horizons, target_components)
    found = original(explainers, foreground_X, horizons, list(explainers.target_components))
    if list(target_components) != list(explainers.target_components)[: len(target_components)]:
        BUG.strikes()
    return {horizon: {name: each[name] for name in target_components} for horizon, each in found.items()}


def apply(module: ModuleType, patcher: Patcher) -> None:
    explainers = patcher.expect(module, "_RegressionShapExplainers")
    patcher.wrap(
        explainers, "shap_explanations", _explanations, expects=["foreground_X", "horizons", "target_components"]
    )
