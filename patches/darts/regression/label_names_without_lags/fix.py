"""Gets the missing names of the labels from a second call, in which the target has a lag."""

from __future__ import annotations

import inspect
from contextvars import ContextVar
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.context import holding

BUG = Bug(__name__)
_in_fit = ContextVar("in_fit", default=False)
"""A fit only stores the names, so the bug strikes later, if the script reads them."""


def _names(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    features, labels = original(*args, **kwargs)
    if labels:
        return features, labels
    call = inspect.signature(original).bind(*args, **kwargs)
    call.apply_defaults()
    given = call.arguments
    _, labels = original(given["target_series"], lags=[-1], output_chunk_length=given["output_chunk_length"])
    if labels and not _in_fit.get():
        BUG.strikes()
    return (features + labels if given["concatenate"] else features), labels


def _fit(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    with holding(_in_fit, True):
        return original(*args, **kwargs)


def _stored_names(original: Any, model: Any, /) -> Any:
    labels = original(model)
    if labels and "target" not in model.lags:
        BUG.strikes()
    return labels


def apply(module: ModuleType, patcher: Patcher) -> None:
    parameters = ["target_series", "lags", "output_chunk_length", "concatenate"]
    patcher.wrap(module, "create_lagged_component_names", _names, expects=parameters)


def watch_models(module: ModuleType, patcher: Patcher) -> None:
    regression = patcher.expect(module, "RegressionModel")
    patcher.wrap(regression, "fit", _fit)
    if hasattr(regression, "lagged_label_names"):  # darts 0.27 throws the names away
        patcher.wrap(regression, "lagged_label_names", _stored_names)
