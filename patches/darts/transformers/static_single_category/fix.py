"""Names a one-hot column for its source column also where that has a single category, if its bare name would clash.

The names are part of what the transformer learns, so unpatched darts transforms with it in the same way.
"""

from __future__ import annotations

from collections import OrderedDict
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

from ..._fitted.output import series_in
from .._static_layouts import StaticOutput, fitted_parameters, keep_layout

BUG = Bug(__name__)
OUTPUT = StaticOutput("darts.static_single_category", BUG)
guard = OUTPUT.guard


def _clashing(transformer: Any, series: Any) -> dict[Any, Any]:
    """The columns that are named for their only category, with those categories. Empty if no name is taken twice."""
    fitted, first = fitted_parameters(transformer), next(series_in(series), None)
    maps = fitted and fitted["col_map_cat"]
    if not maps or maps["transform"] == maps["inverse_transform"]:  # no column is split
        return {}
    only = [each[0] for each in getattr(fitted["transformer_cat"], "categories_", ()) if len(each) == 1]
    bare = {column: names[0] for column, names in maps["transform"].items() if len(names) == 1 and names[0] in only}
    columns = getattr(getattr(first, "static_covariates", None), "columns", ())
    names = [*bare.values(), *(column for column in columns if column not in maps["transform"])]
    return bare if len(set(names)) < len(names) else {}


def _renamed(fitted: Any, bare: dict[Any, Any]) -> Any:
    # darts adds the column's name itself only where there are several categories.
    forward = OrderedDict(fitted["col_map_cat"]["transform"])
    forward.update({column: [f"{column}_{category}"] for column, category in bare.items()})
    inverse = OrderedDict(
        (f"{column}_{name}" if len(names) > 1 else names[0], [column])
        for column, names in forward.items()
        for name in names
    )
    counts = {**fitted["n_cat_cols"], "inverse_transform": len(inverse)}
    return {**fitted, "col_map_cat": {"transform": forward, "inverse_transform": inverse}, "n_cat_cols": counts}


def _fit(original: Any, transformer: Any, /, series: Any, *args: Any, **kwargs: Any) -> Any:
    had_bug = bool(_clashing(transformer, series))
    result = original(transformer, series, *args, **kwargs)
    if not (bare := _clashing(transformer, series)):
        return result
    if had_bug:  # the models that it feeds have learnt that layout
        OUTPUT.mark.warn_trained_with_bug()
        return result
    BUG.strikes()
    fitted = fitted_parameters(transformer)
    transformer._fitted_params = [renamed := _renamed(fitted, bare)]
    keep_layout(OUTPUT.mark.patch_id, series, fitted, renamed)
    return result


def _transform(original: Any, transformer: Any, /, series: Any, *args: Any, **kwargs: Any) -> Any:
    result = original(transformer, series, *args, **kwargs)
    if _clashing(transformer, series):
        OUTPUT.mark.warn_trained_with_bug()
    return result


def apply(module: ModuleType, patcher: Patcher) -> None:
    transformer = patcher.expect(module, "StaticCovariatesTransformer")
    patcher.wrap(transformer, "fit", _fit, expects=["series"])
    patcher.wrap(transformer, "transform", _transform, expects=["series"])
    OUTPUT.watch(patcher, transformer)
