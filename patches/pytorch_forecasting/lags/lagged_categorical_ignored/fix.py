"""Adds the missing embeddings of lagged categoricals, for the models that otherwise leave those columns out."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Patcher

from ..._arguments import DECODER, Arguments, correct, is_one_of
from .._lags import with_embeddings


def _correction(cls: type[Any], dataset: Any, arguments: Arguments) -> Arguments:
    changes = with_embeddings(dataset, arguments) if is_one_of(cls, "DeepAR", "RecurrentNetwork", "DecoderMLP") else {}
    # These models read only what is known in the horizon.
    read = {**arguments, **changes}.get(DECODER) or ()
    return changes if changes and any(name not in arguments["embedding_sizes"] for name in read) else {}


def apply(module: ModuleType, patcher: Patcher) -> None:
    correct(module, patcher, _correction, keeps_old_models=True)
