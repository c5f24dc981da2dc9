"""What goes wrong when a StaticCovariatesTransformer's cols_cat is not in the order of the data.

The encoder sees the columns in the data's order, and darts pairs its output with the names in cols_cat.
"""

from __future__ import annotations

from typing import Any


def _columns(series: Any) -> list[Any]:
    return list(dict.fromkeys(name for each in series for name in each.static_covariates.columns))


def in_data_order(series: Any, params: Any, fitted: Any) -> Any:
    """The `params` of ts_fit with cols_cat put in order, or None if `fitted`, its result, has the right names."""
    names = fitted["col_map_cat"]["transform"]
    if params["fixed"]["cols_cat"] is None or all(list(outputs) == [name] for name, outputs in names.items()):
        return None
    ordered = [name for name in _columns(series) if name in names]
    if ordered == list(names) or len(ordered) != len(names):
        return None
    return {**params, "fixed": {**params["fixed"], "cols_cat": ordered}}


def moves_values(series: Any, fitted: Any) -> bool:
    """Whether the right order also moves values, and so changes what a model is fed.

    That happens when another column stands between categorical ones that have different numbers of categories.
    """
    names = fitted["col_map_cat"]["transform"]
    true_widths = iter([len(outputs) for outputs in names.values()])
    offset = 0
    for column in _columns(series):
        if column in names:
            offset += len(names[column]) - next(true_widths)
        elif offset:
            return True
    return False
