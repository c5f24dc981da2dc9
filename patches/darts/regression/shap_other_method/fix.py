"""Builds SHAP's partition explainer when that is the method asked for."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def apply(module: ModuleType, patcher: Patcher) -> None:
    shap = patcher.expect(module, "shap")

    def build(
        original: Any, explainers: Any, /, model_sklearn: Any, background_X: Any, shap_method: Any = None, **kwargs: Any
    ) -> Any:
        # One feature can't be partitioned, and every method gives it the same value.
        if getattr(shap_method, "name", None) == "PARTITION" and background_X.shape[1] > 1:
            BUG.strikes()
            return shap.PartitionExplainer(model_sklearn.predict, background_X, **kwargs)
        return original(explainers, model_sklearn, background_X, shap_method, **kwargs)

    explainers = patcher.expect(module, "_RegressionShapExplainers")
    patcher.wrap(
        explainers, "_build_explainer_sklearn", build, expects=["model_sklearn", "background_X", "shap_method"]
    )
