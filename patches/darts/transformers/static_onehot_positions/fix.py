"""Fits again with cols_cat in the order of the data, where that also moves values.

The layout is plain data in the fitted transformer, so it needs no mark to stay as it was fitted.
"""

from __future__ import annotations

from collections.abc import Callable
from types import ModuleType
from typing import Any

from compatshim import Patcher

from .._onehot_order import in_data_order, moves_values


def _fit(original: Any, /, series: Any, params: Any, *args: Any, **kwargs: Any) -> Any:
    fitted = original(series, params, *args, **kwargs)
    ordered = in_data_order(series, params, fitted)
    return fitted if ordered is None else original(series, ordered, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "StaticCovariatesTransformer"), "ts_fit", _fit, expects=["series", "params"])


def notice(module: ModuleType, patcher: Patcher, tell: Callable[..., None]) -> None:
    def watch(original: Any, /, series: Any, params: Any, *args: Any, **kwargs: Any) -> Any:
        fitted = original(series, params, *args, **kwargs)
        if in_data_order(series, params, fitted) is not None and moves_values(series, fitted):
            tell()
        return fitted

    patcher.wrap(patcher.expect(module, "StaticCovariatesTransformer"), "ts_fit", watch, expects=["series", "params"])
