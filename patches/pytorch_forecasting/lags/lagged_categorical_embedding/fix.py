"""Adds the missing embeddings of lagged categoricals, for the models that can't be built without them."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher

from .._lags import Arguments, correct, is_one_of, refuse_gaps, with_embeddings


def _correction(cls: type[Any], dataset: Any, arguments: Arguments) -> Arguments:
    fails_without = is_one_of(cls, "TemporalFusionTransformer", "NHiTS", "TiDEModel")
    return with_embeddings(dataset, arguments) if fails_without else {}


def _check(dataset: Any, arguments: Arguments, changes: Arguments) -> None:
    if dataset.allow_missing_timesteps:
        lag = next(name for name in changes["embedding_sizes"] if name not in arguments["embedding_sizes"])
        rows = dataset.data
        refuse_gaps("pytorch_forecasting.lagged_categorical_embedding", lag, rows["groups"], rows["time"])


def apply(module: ModuleType, patcher: Patcher) -> None:
    correct(module, patcher, _correction, _check)
