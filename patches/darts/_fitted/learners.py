"""Wraps the calls that fit darts' objects on series, and those that use them.

Fitting leaves a record, and a need if the series were corrected. An object without one is given what it was fitted on,
or else the call is refused.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from types import ModuleType
from typing import Any

from compatshim import Patcher
from compatshim.kit.classes import descends_from
from compatshim.kit.context import holding
from compatshim.kit.marks import block
from compatshim.needs import is_enabled_by_id

from .._modules import is_darts_module
from .output import Output, series_in, with_each_series

Call = tuple[tuple[Any, ...], dict[str, Any]]


def _is_fed(output: Output, learner: Any, call: Call) -> bool:
    given = series_in([*call[0], *call[1].values()])
    return bool(output) and any(map(output.includes, given)) and output.concerns(learner)


def _changed(call: Call, change: Callable[[Any], Any]) -> Call:
    args, kwargs = call
    changed = {name: with_each_series(each, change) for name, each in kwargs.items()}
    return tuple(with_each_series(each, change) for each in args), changed


def record_holder(learner: Any) -> Any:
    """A neural model's record is on its network, so that it follows the weights."""
    network = vars(learner).get("model")
    return network if is_darts_module(type(network)) else learner


def _was_fitted_with(output: Output, learner: Any) -> bool | None:
    recorded = output.mark.was_fitted_with(record_holder(learner))
    return is_enabled_by_id(output.mark.patch_id) or None if recorded is None else recorded


def _as_fitted(output: Output, learner: Any, call: Call) -> Call:
    """The arguments, in the form that a fitted object has learnt from."""

    def convert(series: Any) -> Any:
        if not output.includes(series):
            return series
        seen = output.was_seen_by(learner, series)
        if seen := _was_fitted_with(output, learner) if seen is None else seen:
            return series
        if seen is None or (old := output.with_bug(learner, series)) is None:
            raise output.mark.refuse(learner, is_known=seen is False)
        if not output.is_harmless_to(record_holder(learner)):
            output.mark.warn_trained_with_bug()
        return old

    if not vars(learner).get("_fit_called"):
        return call
    if output.mark.is_on(record_holder(learner)):
        call = _changed(call, output.completed)
    return _changed(call, convert) if _is_fed(output, learner, call) else call


def _alike(output: Output, learner: Any, call: Call) -> Call:
    """The arguments of a fit, all in the corrected form if one is."""
    return _changed(call, output.completed) if _is_fed(output, learner, call) else call


def _fit(output: Output, original: Any, learner: Any, call: Call) -> Any:
    call = _alike(output, learner, call)
    result = original(learner, *call[0], **call[1])
    output.mark.record_fit(learner, needed=output.is_needed_to_serve and _is_fed(output, learner, call))
    return result


def _train(output: Output, original: Any, model: Any, call: Call) -> Any:
    """A neural model writes checkpoints as it trains, and a second fit goes on from the first."""
    if model.model is None:
        output.mark.record_fit(model)
        call = _alike(output, model, call)
    else:
        call = _as_fitted(output, model, call)
    if output.is_needed_to_serve and _is_fed(output, model, call):
        output.mark.require(model)
        output.mark.require(record_holder(model))
    with holding(output.checked, model):
        return original(model, *call[0], **call[1])


def _on_dataset(handle: Callable[..., Any]) -> Callable[..., Any]:
    """For the methods that take darts' datasets. Their series can be checked, but not replaced."""

    def run(output: Output, original: Any, model: Any, call: Call) -> Any:
        if output.checked.get() is model:
            return original(model, *call[0], **call[1])
        series = list(_series_of([*call[0], *call[1].values()])) if output else []

        def as_given(_: Any, *wanted: Any) -> Any:
            if any(one is not other for one, other in zip(series, wanted)):
                raise output.mark.refuse(model, is_known=True)
            return original(model, *call[0], **call[1])

        return handle(output, as_given, model, (tuple(series), {}))

    return run


def _series_of(values: Any, depth: int = 0) -> Iterator[Any]:
    """The first of each sequence that these datasets hold, however they are nested."""
    for each in values:
        if descends_from(type(each), "torch", "Dataset") and depth < 6:
            yield from _series_of(vars(each).values(), depth + 1)
        elif depth:
            yield from islice(series_in(each), 1)


def _build_network(output: Output, original: Any, model: Any, call: Call) -> Any:
    network = original(model, *call[0], **call[1])
    output.mark.record_fit(network, needed=output.mark.is_on(model))
    return network


def _forecast(output: Output, original: Any, model: Any, call: Call, is_checked: bool = True) -> Any:
    args, kwargs = _as_fitted(output, model, call) if is_checked else call
    with output.bug.scope() as scope, holding(output.checked, model if is_checked else None):
        result = original(model, *args, **kwargs)
    return output.add(result) if scope.has_struck else result


def _backtest(output: Output, original: Any, model: Any, call: Call) -> Any:
    """With retraining it fits models of its own."""
    has_work = output or output.mark.is_on(record_holder(model))
    given = inspect.signature(original).bind_partial(model, *call[0], **call[1]).arguments if has_work else {}
    return _forecast(output, original, model, call, is_checked=not given.get("retrain", True))


def _pass_on(output: Output, original: Any, learner: Any, call: Call) -> Any:
    result = original(learner, *call[0], **call[1])
    return output.add(result) if _is_fed(output, learner, call) else result


def _use(output: Output, original: Any, learner: Any, call: Call) -> Any:
    return _pass_on(output, original, learner, _as_fitted(output, learner, call))


def _fit_ensemble(output: Output, original: Any, ensemble: Any, call: Call) -> Any:
    with output.bug.scope() as scope:
        result = original(ensemble, *call[0], **call[1])
    output.mark.record_fit(ensemble, needed=scope.has_struck and output.concerns(ensemble))
    return result


def _combine(output: Output, original: Any, ensemble: Any, call: Call) -> Any:
    if not output.concerns(ensemble):
        return original(ensemble, *call[0], **call[1])
    fitted_with = _was_fitted_with(output, ensemble)
    with output.bug.scope(paused=fitted_with is False) as scope:
        result = original(ensemble, *call[0], **call[1])
    if scope.has_struck and not fitted_with:
        raise output.mark.refuse(ensemble, is_known=fitted_with is False)
    return output.add(result) if scope.has_struck else result


def _score_anomalies(output: Output, original: Any, model: Any, call: Call) -> Any:
    is_old = any(output.mark.was_fitted_with(scorer) is False for scorer in model.scorers)
    with output.bug.scope(paused=is_old):
        return original(model, *call[0], **call[1])


_MODEL: dict[str, Callable[..., Any]] = {"fit": _fit, "predict": _forecast}
_METHODS: dict[str, dict[str, Callable[..., Any]]] = {
    "ForecastingModel": {"historical_forecasts": _backtest},
    "FutureCovariatesLocalForecastingModel": _MODEL,
    "RegressionModel": _MODEL,
    "SKLearnModel": _MODEL,
    "TorchForecastingModel": {
        "fit": _train,
        "predict": _forecast,
        "fit_from_dataset": _on_dataset(_train),
        "predict_from_dataset": _on_dataset(_forecast),
        "_init_model": _build_network,
    },
    "RegressionEnsembleModel": {"fit": _fit_ensemble, "predict": _combine},
    "BaseDataTransformer": {"transform": _use},
    "FittableDataTransformer": {"fit": _fit},
    "InvertibleDataTransformer": {"inverse_transform": _pass_on},
    "AnomalyScorer": {"score_from_prediction": _use},
    "NonFittableAnomalyScorer": {"score_from_prediction": _use},
    "FittableAnomalyScorer": {"fit": _fit, "fit_from_prediction": _fit, "score": _use, "score_from_prediction": _use},
    "FittableDetector": {"fit": _fit, "detect": _use},
    "ForecastingAnomalyModel": {"score": _score_anomalies},
}
_USES = ["predict", "historical_forecasts", "transform", "score", "score_from_prediction", "detect"]


def _wrapper(output: Output, handle: Callable[..., Any]) -> Callable[..., Any]:
    def around(original: Any, learner: Any, /, *args: Any, **kwargs: Any) -> Any:
        return handle(output, original, learner, (args, kwargs))

    return around


def guard(output: Output, module: ModuleType, patcher: Patcher) -> None:
    """Wrap those of the classes that this module defines."""
    if module.__name__.endswith(".pl_forecasting_module"):
        output.mark.follow_weights(patcher, network := patcher.expect(module, "PLForecastingModule"))
        output.mark.after_revert(patcher, network, partial(block, uses=["forward"]))
    for name in _METHODS.keys() & vars(module).keys():
        cls = getattr(module, name)
        is_alias = name == "RegressionModel" and hasattr(module, "SKLearnModel")
        if cls.__module__ == module.__name__ and not is_alias:
            for method, handle in _METHODS[name].items():
                patcher.wrap(cls, method, _wrapper(output, handle))
            if "fit" in _METHODS[name]:
                output.mark.after_revert(
                    patcher, cls, partial(block, uses=_USES, refits=["fit", "fit_from_prediction"])
                )
