"""Gives a new model's decoder the lags that reach back past the horizon, because their values are known."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher

from ..._arguments import Arguments, columns, correct, is_one_of


def _correction(cls: type[Any], dataset: Any, arguments: Arguments) -> Arguments:
    if is_one_of(cls, "AutoRegressiveBaseModel"):  # it reads every column in the decoder anyway
        return {}
    lags = {name: lag for source in dataset._lags for name, lag in dataset._get_lagged_names(source).items()}
    changes = {}
    for kind in ("reals", "categoricals"):
        known, argument = columns(dataset, f"known_{kind}"), f"time_varying_{kind}_decoder"
        unknown = columns(dataset, f"unknown_{kind}")
        long = [name for name in unknown if lags.get(name, 0) >= dataset.max_prediction_length and name not in known]
        # Any list but the dataset's own is the caller's choice.
        if long and arguments.get(argument) is getattr(dataset, f"_time_varying_known_{kind}"):
            changes[argument] = [*known, *long]
    return changes


def apply(module: ModuleType, patcher: Patcher) -> None:
    correct(module, patcher, _correction, keeps_old_models=True)
