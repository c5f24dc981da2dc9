"""Gives darts the two private methods of scikit-learn that its multi-output regression was written for."""

from contextlib import suppress
from types import ModuleType
from typing import Any

from sklearn.utils import get_tags
from sklearn.utils.validation import validate_data

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _validate_data(estimator: Any, *args: Any, **kwargs: Any) -> Any:
    BUG.strikes()
    return validate_data(estimator, *args, **kwargs)


def _get_tags() -> dict[str, bool]:
    BUG.strikes()  # darts asks only if it has several outputs to fit
    return {"multioutput": True}


def mend_wrapper(module: ModuleType, patcher: Patcher) -> None:
    patcher.add(patcher.expect(module, "MultiOutputRegressor"), "_validate_data", _validate_data)


def _has_several_outputs(estimator: Any) -> bool:
    """Whether it fits several outputs at once. XGBoost doesn't count: its quantiles need a model for each."""
    with suppress(Exception):  # not one of scikit-learn's estimators
        is_xgboost = any(kind.__module__.startswith("xgboost.") for kind in type(estimator).__mro__)
        return not is_xgboost and hasattr(estimator, "__dict__") and bool(get_tags(estimator).target_tags.multi_output)
    return False


def mend_choice(module: ModuleType, patcher: Patcher) -> None:
    wrapper = patcher.expect(module, "MultiOutputRegressor")

    def fit(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
        """Without `_get_tags`, darts would fit a forest for each output where it used to fit one for all."""
        estimator = model.model
        # A script that supplies its own `_validate_data` gets one estimator for each output. That stays so.
        is_ours = all(vars(kind).get("_validate_data", _validate_data) is _validate_data for kind in wrapper.__mro__)
        if not is_ours or hasattr(estimator, "_get_tags") or not _has_several_outputs(estimator):
            return original(model, *args, **kwargs)
        vars(estimator)["_get_tags"] = _get_tags
        try:
            return original(model, *args, **kwargs)
        finally:
            vars(estimator).pop("_get_tags", None)

    patcher.wrap(patcher.expect(module, "RegressionModel"), "fit", fit)
