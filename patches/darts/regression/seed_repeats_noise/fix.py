"""Gives each chunk after the first a seed of its own."""

from __future__ import annotations

import copy
import inspect
from contextvars import ContextVar
from functools import partial
from itertools import count
from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher
from compatshim.kit.context import holding

BUG = Bug(__name__)
_chunks: ContextVar[Any] = ContextVar("chunks", default=None)
"""Counts the chunks of a forecast that needs several."""


def _forecast(horizon: str, original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    given = inspect.signature(original).bind(model, *args, **kwargs).arguments
    # Without multi_models, predict draws each step apart, and a backtest within the chunk draws all at once.
    has_chunks = given.get(horizon, 1) > (1 if horizon == "n" and not model.multi_models else model.output_chunk_length)
    with holding(_chunks, count() if has_chunks else None):
        return original(model, *args, **kwargs)


def _draw(original: Any, model: Any, /, *args: Any, **kwargs: Any) -> Any:
    seed, chunks = kwargs.get("random_state"), _chunks.get()
    samples = args[1] if len(args) > 1 else kwargs.get("num_samples", 1)
    if seed is not None and chunks is not None and samples > 1 and (number := next(chunks)):
        BUG.strikes()
        entropy = copy.deepcopy(seed).randint(2**31) if isinstance(seed, np.random.RandomState) else int(seed)
        kwargs["random_state"] = int(np.random.SeedSequence([entropy, number]).generate_state(1)[0])
    return original(model, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    model = patcher.expect(module, "SKLearnModel")
    patcher.wrap(model, "predict", partial(_forecast, "n"), expects=["n", "random_state"])
    patcher.wrap(model, "_optimized_historical_forecasts", partial(_forecast, "forecast_horizon"))
    patcher.wrap(model, "_predict", _draw, expects=["num_samples", "random_state"])
