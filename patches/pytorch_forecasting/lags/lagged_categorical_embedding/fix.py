"""Adds the missing embeddings of lagged categoricals, for the models that can't be built without them."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher

from ..._arguments import Arguments, correct, is_one_of
from .._lags import with_embeddings


def _correction(cls: type[Any], dataset: Any, arguments: Arguments) -> Arguments:
    fails_without = is_one_of(cls, "TemporalFusionTransformer", "NHiTS", "TiDEModel")
    return with_embeddings(dataset, arguments) if fails_without else {}


def apply(module: ModuleType, patcher: Patcher) -> None:
    correct(module, patcher, _correction)
