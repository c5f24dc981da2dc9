"""Adds the default size of each categorical that a model reads, and embedding_sizes lacks."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from pytorch_forecasting.utils import get_embedding_size

from compatshim import Patcher

from ..._arguments import DECODER, ENCODER, Arguments, correct, is_one_of
from ..._base import setting

_EMBED_ALL = ("DecoderMLP", "DeepAR", "NHiTS", "RecurrentNetwork", "TemporalFusionTransformer", "TiDEModel")
"""A script's own model may read the other categoricals in another way."""


def _correction(cls: type[Any], dataset: Any, arguments: Arguments) -> Arguments:
    sizes = arguments.get("embedding_sizes")
    if not (isinstance(sizes, dict) and is_one_of(cls, *_EMBED_ALL)):
        return {}
    lists = ["static_categoricals", DECODER, *([] if is_one_of(cls, "DecoderMLP") else [ENCODER])]
    read = {name for each in lists for name in arguments.get(each) or ()}
    missing = {
        name: (len(encoder.classes_), get_embedding_size(len(encoder.classes_)))
        for name, encoder in setting(dataset, "categorical_encoders").items()
        if name in read and name not in sizes and encoder is not None
    }
    return {"embedding_sizes": {**sizes, **missing}} if missing else {}


def apply(module: ModuleType, patcher: Patcher) -> None:
    correct(module, patcher, _correction, keeps_old_models=True, needs="categoricals")
