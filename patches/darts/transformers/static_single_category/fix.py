"""Names a one-hot column for its source column also where that has a single category.

The names are part of what the transformer learns. So it needs no mark: one that was fitted with the fix works the same
without it, and one that was fitted without it keeps its output."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Iterator
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _bare_names(transformer: Any) -> Iterator[tuple[dict[str, Any], dict[Any, Any]]]:
    """Each set of fitted parameters that has columns named for their only category, with those categories."""
    for fitted in getattr(transformer, "_fitted_params", None) or ():
        maps = fitted.get("col_map_cat") if isinstance(fitted, dict) else None
        if not maps or maps["transform"] == maps["inverse_transform"]:  # no column is split
            continue
        only = [each[0] for each in getattr(fitted["transformer_cat"], "categories_", ()) if len(each) == 1]
        single = {column: names[0] for column, names in maps["transform"].items() if len(names) == 1}
        if bare := {column: name for column, name in single.items() if name in only}:
            yield fitted, bare


def _fit(original: Any, transformer: Any, /, *args: Any, **kwargs: Any) -> Any:
    result = original(transformer, *args, **kwargs)
    found = list(_bare_names(transformer))
    if not BUG.is_cured:
        # A bare name loses data only if two columns share it.
        if any(len(set(bare.values())) < len(bare) for _, bare in found):
            BUG.strikes()
        return result
    if found:
        BUG.strikes()
    for fitted, bare in found:
        maps = fitted["col_map_cat"]
        # darts adds the column's name itself only where there are several categories.
        maps["transform"].update({column: [f"{column}_{category}"] for column, category in bare.items()})
        maps["inverse_transform"] = OrderedDict(
            (f"{column}_{name}" if len(names) > 1 else names[0], [column])
            for column, names in maps["transform"].items()
            for name in names
        )
        fitted["n_cat_cols"]["inverse_transform"] = len(maps["inverse_transform"])
    return result


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "StaticCovariatesTransformer"), "fit", _fit)
