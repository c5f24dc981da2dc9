"""Counts RNNModel's training_length, and not its input chunk, in the points that a backtest needs for training."""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

from compatshim import Patcher
from compatshim.kit.classes import descends_from


def _extra_points(model: Any) -> int:
    if not descends_from(type(model), "darts", "RNNModel"):
        return 0
    return max(int(model.training_length - model.input_chunk_length), 0)


def _time_index(original: Any, /, *args: Any, **kwargs: Any) -> Any:
    bounds = original(*args, **kwargs)
    given = inspect.signature(original).bind(*args, **kwargs).arguments
    extra = _extra_points(given["model"]) if given.get("is_training") else 0
    if not (extra and isinstance(bounds, tuple)):
        return bounds
    first = bounds[0] + extra * given["series"].freq
    # A series that is too short to train on can still be backtested, if `retrain` never says yes.
    return (first, bounds[1]) if first <= bounds[1] else bounds


def _sample_length(original: Any, model: Any, /) -> Any:
    return original(model) + _extra_points(model)


def apply(module: ModuleType, patcher: Patcher) -> None:
    if module.__name__.endswith("rnn_model"):
        patcher.wrap(patcher.expect(module, "RNNModel"), "_training_sample_time_index_length", _sample_length)
    else:
        expects = ["model", "series", "is_training"]
        patcher.wrap(module, "_get_historical_forecastable_time_index", _time_index, expects=expects)
