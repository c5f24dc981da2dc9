"""Fits again with cols_cat in the order of the data, where that also moves values.

The order is written into the transformer's settings, so that unpatched darts transforms and refits it in the same way.
"""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from ..._fitted.output import is_series, series_in
from .._onehot_order import in_data_order, moves_values
from .._static_layouts import StaticOutput, fitted_parameters, keep_layout

BUG = Bug(__name__)
OUTPUT = StaticOutput("darts.static_onehot_positions", BUG)
guard = OUTPUT.guard


def _mended_settings(transformer: Any, series: Any) -> Any:
    """None unless it is fitted, and misplaces the values of these series."""
    listed, fitted = [series] if is_series(series) else series, fitted_parameters(transformer)
    ordered = fitted and in_data_order(listed, {"fixed": transformer._fixed_params}, fitted)
    return ordered["fixed"] if ordered and moves_values(listed, fitted) else None


def _fit(original: Any, transformer: Any, /, series: Any, *args: Any, **kwargs: Any) -> Any:
    had_bug = _mended_settings(transformer, series) is not None
    if (given := vars(transformer).pop("_cols_cat_as_given", None)) is not None:  # to find the old layout again
        transformer._fixed_params = {**transformer._fixed_params, "cols_cat": given}
    result = original(transformer, series, *args, **kwargs)
    if (settings := _mended_settings(transformer, series)) is None:
        return result
    if had_bug:  # the models that it feeds have learnt that layout
        OUTPUT.mark.warn_trained_with_bug()
        return result
    BUG.strikes()
    misplaced, transformer._cols_cat_as_given = fitted_parameters(transformer), transformer._fixed_params["cols_cat"]
    transformer._fixed_params, transformer.cols_cat = settings, settings["cols_cat"]
    result = original(transformer, series, *args, **kwargs)
    keep_layout(OUTPUT.mark.patch_id, series, misplaced, fitted_parameters(transformer))
    return result


def _transform(original: Any, transformer: Any, /, series: Any, *args: Any, **kwargs: Any) -> Any:
    result = original(transformer, series, *args, **kwargs)
    if (first := next(series_in(series), None)) is not None and _mended_settings(transformer, first) is not None:
        OUTPUT.mark.warn_trained_with_bug()
    return result


def apply(module: ModuleType, patcher: Patcher) -> None:
    transformer = patcher.expect(module, "StaticCovariatesTransformer")
    patcher.wrap(transformer, "fit", _fit, expects=["series"])
    patcher.wrap(transformer, "transform", _transform, expects=["series"])
    OUTPUT.watch(patcher, transformer)
