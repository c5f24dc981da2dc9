"""Orders the means of a Gaussian likelihood row by row, as its samples and parameters are."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from ..._fitted.output import Output

BUG = Bug(__name__)
OUTPUT = Output("darts.catboost_gaussian_points", BUG)
guard = OUTPUT.guard
_STEPS = ("predict", "_estimator_predict", "_get_median_prediction")


def apply(module: ModuleType, patcher: Patcher) -> None:
    base = patcher.expect(module, "GaussianLikelihood")

    def means(original: Any, likelihood: Any, /, model_output: Any) -> Any:
        found = original(likelihood, model_output)
        if any(getattr(type(likelihood), name) is not getattr(base, name) for name in _STEPS):
            return found  # the subclass may reorder them itself
        outputs, rows, _ = model_output.shape
        if outputs > 1 and rows > 1:
            BUG.strikes()
        return model_output[:, :, 0].T.reshape(found.shape)

    for name in _STEPS:
        patcher.expect(base, name)
    patcher.wrap(base, "_get_median_prediction", means, expects=["model_output"])
