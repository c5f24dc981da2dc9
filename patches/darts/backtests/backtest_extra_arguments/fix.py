"""Gets a user's arguments past darts' two filters: the check before a backtest, and the one at each fit and predict.

An argument that nothing takes is still dropped.
"""

from __future__ import annotations

import copy
import inspect
import re
from collections.abc import Iterator
from contextvars import ContextVar
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.classes import descends_from
from compatshim.kit.context import holding
from compatshim.kit.stand_in import stand_in

from .._dropped_arguments import any_matters

BUG = Bug(__name__)
# darts offers these to every model's predict, and relies on the filter to drop those that a model lacks.
_INPUTS = {"series", "past_covariates", "future_covariates", "num_samples", "predict_likelihood_parameters"}
_OFFERED = {*_INPUTS, "verbose", "show_warnings"}
_REFUSED = re.compile(r"(?:unexpected keyword argument|multiple values for .*argument|does not accept the) '?(\w+)")
_checked_model: ContextVar[Any] = ContextVar("checked_model", default=None)


def _receivers(model: Any, method: str) -> Iterator[tuple[Any, bool]]:
    """The functions that a keyword is handed down through, and whether each is darts' own."""
    for cls in type(model).__mro__:
        if method in vars(cls):
            yield getattr(cls, method), cls.__module__.startswith("darts.")
        name = cls.__name__ if cls.__module__.startswith("darts.") else ""
        if name == "FutureCovariatesLocalForecastingModel" and method == "predict":
            yield type(model)._predict, type(model)._predict.__module__.startswith("darts.")
            return
        if name == "RegressionModel":
            is_wrapped = descends_from(type(model.model), "darts", "MultiOutputRegressor")
            yield getattr(model.model.estimator if is_wrapped else model.model, method), False
            return


def _takers(model: Any, method: str) -> tuple[set[str], set[str], bool]:
    """The keywords that the model's classes name, those that its estimator names, and whether others may be read."""
    of_classes: set[str] = set()
    of_estimator: set[str] = set()
    is_open = False
    for function, is_darts in _receivers(model, method):
        try:
            parameters = inspect.signature(function).parameters.values()
        except (TypeError, ValueError):  # compiled code
            return of_classes, of_estimator, True
        names = {each.name for each in parameters if each.kind in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY)}
        (of_estimator if inspect.ismethod(function) else of_classes).update(names)
        if not any(each.kind is each.VAR_KEYWORD for each in parameters):
            break
        is_open = is_open or not is_darts
    return of_classes, of_estimator, is_open


def _sorted_out(model: Any, method: str, arguments: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """The arguments that something names, and those that only a **kwargs outside darts can take."""
    if not arguments:
        return {}, {}
    of_classes, of_estimator, is_open = _takers(model, method)
    named, unnamed = {}, {}
    for name, value in arguments.items():
        if method == "predict" and name in _OFFERED:
            if is_open and name in _INPUTS & of_classes and value is not None:  # hidden by a subclass's **kwargs
                unnamed[name] = value
        elif name in of_classes | of_estimator:
            named[name] = value
        elif is_open:
            unnamed[name] = value
    return named, unnamed


def _caller(model: Any, method: str, arguments: dict[str, Any]) -> Any:
    """A stand-in for the model, whose fit or predict also gets the arguments that darts filters out."""
    named, unnamed = _sorted_out(model, method, arguments)
    function = getattr(model, method)

    def call_with(restored: dict[str, Any], args: Any, kwargs: dict[str, Any]) -> Any:
        result = function(*args, **{**restored, **kwargs})
        if any_matters(model, {name: value for name, value in restored.items() if name not in kwargs}):
            BUG.strikes()
        return result

    def call(*args: Any, **kwargs: Any) -> Any:
        while unnamed.keys() - kwargs.keys():
            seeds = copy.deepcopy(getattr(model, "_random_instance", None))
            try:
                return call_with({**named, **unnamed}, args, kwargs)
            except (TypeError, ValueError) as error:
                refused = _REFUSED.search(str(error))
                if not refused or refused[1] not in unnamed.keys() - kwargs.keys():
                    raise
                del unnamed[refused[1]]
            if seeds is not None:  # the refused call drew a seed
                model._random_instance = seeds
        return call_with(named, args, kwargs)

    vars(call)["__signature__"] = inspect.signature(function)
    return stand_in(model, **{method: call})


def _fit(original: Any, model: Any, /, series: Any, past_covariates: Any, future_covariates: Any, **kwargs: Any) -> Any:
    caller = _caller(model, "fit", kwargs) if kwargs else model
    return original(caller, series, past_covariates, future_covariates, **kwargs)


def _predict(original: Any, model: Any, /, n: int, **kwargs: Any) -> Any:
    is_plain = kwargs.keys() <= _OFFERED and type(model).predict.__module__.startswith("darts.")
    return original(model if is_plain else _caller(model, "predict", kwargs), n, **kwargs)


def _forecasts(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    if _sorted_out(model, "predict", kwargs.get("predict_kwargs") or {})[1]:
        # The batched backtest never calls predict, and a subclass's predict may be what reads these arguments.
        call = inspect.signature(original).bind(model, *args, **kwargs)
        call.arguments["enable_optimization"] = False
        return original(*call.args, **call.kwargs)
    return original(model, *args, **kwargs)


def _sanitize(original: Any, /, model: Any, *args: Any, **kwargs: Any) -> Any:
    with holding(_checked_model, model):
        return original(model, *args, **kwargs)


def _check(original: Any, /, **given: Any) -> Any:
    if (model := _checked_model.get()) is not None:
        named, unnamed = _sorted_out(model, given["name_kwargs"].removesuffix("_kwargs"), given["dict_kwargs"])
        restored = {name: value for name, value in named.items() if name not in given["method_args"]}
        if given["name_kwargs"] == "predict_kwargs" and any_matters(model, restored):
            BUG.strikes()  # a batched backtest uses them without passing through _predict
        given["method_args"] = {*given["method_args"], *named, *unnamed}
    return original(**given)


def apply(module: ModuleType, patcher: Patcher) -> None:
    model = patcher.expect(module, "ForecastingModel")
    patcher.wrap(model, "_fit_wrapper", _fit, expects=["series", "past_covariates", "future_covariates"])
    patcher.wrap(model, "_predict_wrapper", _predict, expects=["n"])
    patcher.wrap(model, "historical_forecasts", _forecasts, expects=["predict_kwargs", "enable_optimization"])


def mend_check(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(module, "_historical_forecasts_sanitize_kwargs", _sanitize, expects=["model"])
    expected = ["name_kwargs", "dict_kwargs", "method_args"]
    patcher.wrap(module, "_historical_forecasts_check_kwargs", _check, expects=expected)
