"""Fits again with cols_cat in the order of the data, where that also moves values.

The layout is plain data in the fitted transformer, so it needs no mark to stay as it was fitted.
"""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from .._onehot_order import in_data_order, moves_values, names_differ

BUG = Bug(__name__)


def _fit(original: Any, /, series: Any, params: Any, *args: Any, **kwargs: Any) -> Any:
    fitted = original(series, params, *args, **kwargs)
    ordered = in_data_order(series, params, fitted)
    if ordered is None:
        return fitted
    if not BUG.is_cured:
        if moves_values(series, fitted):
            BUG.strikes()
        return fitted
    refitted = original(series, ordered, *args, **kwargs)
    if names_differ(fitted, refitted):
        BUG.strikes()
    return refitted


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "StaticCovariatesTransformer"), "ts_fit", _fit, expects=["series", "params"])
