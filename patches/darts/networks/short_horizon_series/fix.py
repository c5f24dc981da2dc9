"""Forecasts a whole chunk for a list of series and cuts each forecast, because darts would cut the list."""

from __future__ import annotations

from collections.abc import Sequence
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)
# darts 0.27.0 cuts in TFTModel and TiDEModel, and later releases in their base class.
_OWNERS = {"torch_forecasting_model": "MixedCovariatesTorchModel", "tft_model": "TFTModel", "tide_model": "TiDEModel"}


def _predict(original: Any, model: Any, /, n: Any, *args: Any, **kwargs: Any) -> Any:
    series = args[0] if args else kwargs.get("series")
    if not (isinstance(series, Sequence) and 0 < n < model.output_chunk_length):
        return original(model, n, *args, **kwargs)
    chunks = original(model, model.output_chunk_length, *args, **kwargs)
    BUG.strikes()
    return [forecast[:n] for forecast in chunks]


def apply(module: ModuleType, patcher: Patcher) -> None:
    owner = patcher.expect(module, _OWNERS[module.__name__.rpartition(".")[2]])
    if "predict" in vars(owner):
        patcher.wrap(owner, "predict", _predict, expects=["n"])
