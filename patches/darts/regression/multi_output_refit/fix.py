"""Takes off the second MultiOutputRegressor that a repeated fit puts on. Two in a row can never be fitted."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def apply(module: ModuleType, patcher: Patcher) -> None:
    wrapper = patcher.expect(module, "MultiOutputRegressor")

    def fit_model(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
        if type(model.model) is wrapper and type(model.model.estimator) is wrapper:
            BUG.strikes()
            model.model = model.model.estimator
        return original(model, *args, **kwargs)

    patcher.wrap(patcher.expect(module, "RegressionModel"), "_fit_model", fit_model)
