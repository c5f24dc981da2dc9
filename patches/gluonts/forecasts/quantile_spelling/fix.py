"""Looks a stored quantile up by its value, where its name was not found."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def apply(module: ModuleType, patcher: Patcher) -> None:
    parse = patcher.expect(module, "Quantile").parse

    def quantile(original: Any, forecast: Any, /, inference_quantile: Any) -> Any:
        found = original(forecast, inference_quantile)
        for key, values in forecast._forecast_dict.items() if found is forecast._nan_out else ():
            if key != "mean" and parse(key).value == parse(inference_quantile).value:
                BUG.strikes()
                return values
        return found

    patcher.wrap(patcher.expect(module, "QuantileForecast"), "quantile", quantile, expects=["inference_quantile"])
