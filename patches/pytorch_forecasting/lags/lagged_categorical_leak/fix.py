"""Keeps short lags of unknown categoricals from a new model's decoder, because they hold values from the horizon."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher

from ..._arguments import Arguments, correct
from .._lags import without_leaks


def _correction(cls: type[Any], dataset: Any, arguments: Arguments) -> Arguments:
    embedded = [name for name in dataset.lagged_variables if name in (arguments.get("embedding_sizes") or ())]
    return without_leaks(dataset, arguments, embedded)


def apply(module: ModuleType, patcher: Patcher) -> None:
    correct(module, patcher, _correction, keeps_old_models=True)
