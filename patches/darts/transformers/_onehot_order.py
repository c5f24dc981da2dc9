"""What goes wrong when a StaticCovariatesTransformer's cols_cat is not in the order of the data.

The encoder sees the columns in the data's order, and darts pairs its output with the names in cols_cat.
"""

from __future__ import annotations

import copy
from typing import Any

from compatshim.kit.classes import descends_from


def kept_categories(encoder: Any) -> list[list[str]] | None:
    """For each input column, the categories that have an output. None unless the encoder may drop or pool some."""
    options = (getattr(encoder, name, None) for name in ("drop", "min_frequency", "max_categories"))
    if not descends_from(type(encoder), "sklearn", "OneHotEncoder") or all(option is None for option in options):
        return None
    plain = copy.copy(encoder)
    plain.feature_name_combiner = "concat"
    positions = [str(position) for position in range(len(encoder.categories_))]
    names = [name.split("_", 1) for name in plain.get_feature_names_out(positions)]
    return [[category for column, category in names if column == position] for position in positions]


def has_fewer_outputs(fitted: Any) -> bool:
    """Whether some category has no column. Unpatched darts crashes then, so no model was trained on its layout."""
    encoder = fitted["transformer_cat"]
    kept = kept_categories(encoder)
    return kept is not None and sum(map(len, kept)) < sum(map(len, encoder.categories_))


def columns_of(series: Any) -> list[Any]:
    """The static covariates of a sequence of series, in the order in which the transformer sees them."""
    return list(dict.fromkeys(name for each in series for name in each.static_covariates.columns))


def in_data_order(series: Any, params: Any, fitted: Any) -> Any:
    """The `params` of ts_fit with cols_cat put in order, or None if `fitted`, its result, has the right names."""
    names = fitted["col_map_cat"]["transform"]
    if params["fixed"]["cols_cat"] is None or all(list(outputs) == [name] for name, outputs in names.items()):
        return None
    ordered = [name for name in columns_of(series) if name in names]
    if ordered == list(names) or len(ordered) != len(names):
        return None
    return {**params, "fixed": {**params["fixed"], "cols_cat": ordered}}


def names_differ(fitted: Any, refitted: Any) -> bool:
    """False if the columns that were out of order have the same categories, so that swapping them did no harm."""
    return dict(fitted["col_map_cat"]["transform"]) != dict(refitted["col_map_cat"]["transform"])


def moves_values(series: Any, fitted: Any) -> bool:
    """Whether the right order also moves values, and so changes what a model is fed.

    That happens when another column stands between categorical ones that have different numbers of categories.
    """
    if has_fewer_outputs(fitted):
        return False
    names = fitted["col_map_cat"]["transform"]
    true_widths = iter([len(outputs) for outputs in names.values()])
    offset = 0
    for column in columns_of(series):
        if column in names:
            offset += len(names[column]) - next(true_widths)
        elif offset:
            return True
    return False
