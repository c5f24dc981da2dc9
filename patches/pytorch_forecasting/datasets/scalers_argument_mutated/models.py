"""Stops a model that has learnt with the first dataset's fits, when it is given a dataset with fits of its own."""

from __future__ import annotations

from functools import partial
from types import ModuleType
from typing import Any

from compatshim import Patcher
from compatshim.kit.digest import digest
from compatshim.kit.lightning.adapter import Lightning
from compatshim.kit.refusal import refusal

from ..._base import LIGHTNING, is_forecaster
from .._inputs import converted

ARGUMENTS = ("scalers", "categorical_encoders")
replaced: set[tuple[bytes, bytes]] = set()
"""Digests of each fit that the library would have reused, and of the one that took its place."""


def _check(model: Any, dataset: Any) -> Any:
    parameters = getattr(model, "dataset_parameters", None) or {}
    for argument in ARGUMENTS:
        learnt, given = parameters.get(argument) or {}, getattr(dataset, argument)
        for name in learnt.keys() & given.keys():
            if (digest(learnt[name]), digest(given[name])) in replaced:
                message = (
                    f"This model was built with an earlier TimeSeriesDataSet's fit of {name!r}, and this dataset has "
                    "a fit of its own. Build it with TimeSeriesDataSet.from_parameters and the model's "
                    "dataset_parameters, or retrain the model."
                )
                raise ValueError(refusal("pytorch_forecasting.scalers_argument_mutated", message))
    return dataset


def _received(loop: Any, loaders: Any) -> Any:
    model = loop.trainer.lightning_module
    return converted(loaders, partial(_check, model)) if replaced and is_forecaster(model) else loaders


def check_loaders(module: ModuleType, patcher: Patcher) -> None:
    for loop in ("fit", "evaluation", "prediction"):
        Lightning(patcher, LIGHTNING).watch_loaders(loop, received=_received)
    patcher.on_revert(replaced.clear)
