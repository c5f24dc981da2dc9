"""Hands the batched historical forecasts their samples in the order in which they read them.

A model returns (forecasts * samples, steps, components). They reshape that as (forecasts, outputs, samples)."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.stand_in import stand_in

from ..._fast_backtests import ALL_POINTS, LAST_POINTS
from ..._fitted.output import Output

BUG = Bug(__name__)
OUTPUT = Output("darts.backtest_sample_order", BUG)
guard = OUTPUT.guard


def _backtest(original: Any, /, model: Any, *args: Any, **kwargs: Any) -> Any:
    count = kwargs.get("num_samples", 1)
    if count == 1:
        return original(model, *args, **kwargs)

    def samples_last(*args: Any, **kwargs: Any) -> Any:
        drawn = model._predict_and_sample(*args, **kwargs)
        if drawn[0].size > 1:  # with one step of one component, both orders are the same
            BUG.strikes()
        return drawn.reshape(len(drawn) // count, count, -1).swapaxes(1, 2)

    return original(stand_in(model, _predict_and_sample=samples_last), *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    for name in (LAST_POINTS, ALL_POINTS):
        patcher.wrap(module, name, _backtest, expects=["model", "num_samples"])
