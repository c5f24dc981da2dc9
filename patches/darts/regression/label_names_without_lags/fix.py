"""Gets the missing names of the labels from a second call, in which the target has a lag."""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

from compatshim import Patcher


def _names(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    features, labels = original(*args, **kwargs)
    if labels:
        return features, labels
    call = inspect.signature(original).bind(*args, **kwargs)
    call.apply_defaults()
    given = call.arguments
    _, labels = original(given["target_series"], lags=[-1], output_chunk_length=given["output_chunk_length"])
    return (features + labels if given["concatenate"] else features), labels


def apply(module: ModuleType, patcher: Patcher) -> None:
    parameters = ["target_series", "lags", "output_chunk_length", "concatenate"]
    patcher.wrap(module, "create_lagged_component_names", _names, expects=parameters)
