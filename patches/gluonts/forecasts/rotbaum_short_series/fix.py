"""Builds the features of a short series from a window that fits it, and pads them to the width that was trained on."""

from __future__ import annotations

import copy
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _make_features(original: Any, preprocessor: Any, /, time_series: Any, starting_index: int) -> Any:
    length = starting_index + preprocessor.context_window_size
    if starting_index >= 0 or length != len(time_series["target"]):
        return original(preprocessor, time_series, starting_index)
    fitting = copy.copy(preprocessor)
    fitting.context_window_size = length
    features = original(fitting, time_series, 0)

    # The dynamic features come last, one block each. A real one ends in statistics, such as its mean.
    statistics = preprocessor.dynamic_length - preprocessor.context_window_size
    widths = []
    for field, steps, extra in [
        ("past_feat_dynamic_real", length, statistics),
        ("feat_dynamic_real", length + preprocessor.forecast_horizon, statistics),
        ("feat_dynamic_cat", length, 0),
    ]:
        if getattr(preprocessor, f"use_{field}"):
            widths += [len(row[:steps]) + extra for row in time_series[field]]
    # Upstream is right if the negative start reaches back over the whole series, and no feature needs padding.
    if -starting_index < length or widths:
        BUG.strikes()
    padding, position = [None] * -starting_index, len(features)
    for width in reversed(widths):
        position -= width
        features[position:position] = padding
    return padding + features


def apply(module: ModuleType, patcher: Patcher) -> None:
    preprocessor = patcher.expect(module, "PreprocessOnlyLagFeatures")
    patcher.wrap(preprocessor, "make_features", _make_features, expects=["time_series", "starting_index"])
