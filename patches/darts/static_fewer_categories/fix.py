"""Shows darts only the categories that a OneHotEncoder gives a column, without the dropped and the pooled ones."""

from __future__ import annotations

from collections import OrderedDict
from types import ModuleType, SimpleNamespace
from typing import Any

from compatshim import Patcher
from compatshim.kit.classes import descends_from


def _kept_categories(encoder: Any, count: int) -> list[list[str]] | None:
    """For each input column, the categories that have an output. None if darts' own list has to do."""
    options = (getattr(encoder, name, None) for name in ("drop", "min_frequency", "max_categories"))
    if not descends_from(type(encoder), "sklearn", "OneHotEncoder") or all(option is None for option in options):
        return None
    names = encoder.get_feature_names_out([str(position) for position in range(count)])
    kept = [[name.split("_", 1)[1] for name in names if name.startswith(f"{position}_")] for position in range(count)]
    # The pool of rare categories comes last. If it holds just the last category, darts' name for it is right.
    unchanged = [column[:-1] for column in kept] == [list(map(str, column[:-1])) for column in encoder.categories_]
    return kept if all(kept) and not unchanged else None


def _mappings(
    original: Any, /, untransformed_stat_covs: Any, transformer_cat: Any, mask_cat: Any, cols_cat: Any
) -> Any:
    kept = _kept_categories(transformer_cat, int(mask_cat.sum())) if mask_cat.any() else None
    if kept is None or all(len(column) == 1 for column in kept):  # darts handles one output for each input
        return original(untransformed_stat_covs, transformer_cat, mask_cat, cols_cat)
    stand_in = SimpleNamespace(transform=transformer_cat.transform, categories_=kept)
    forward, _ = original(untransformed_stat_covs, stand_in, mask_cat, cols_cat)
    inverse: dict[str, list[Any]] = OrderedDict()
    for column, categories in zip(cols_cat, kept):
        names = [f"{column}_{category}" for category in categories]
        inverse.update({name: [column] for name in names})
        if len(names) == 1:  # before 0.34, darts gives a sole output no prefix, so two of them could clash
            forward[column] = names
    return forward, inverse


def apply(module: ModuleType, patcher: Patcher) -> None:
    transformer = patcher.expect(module, "StaticCovariatesTransformer")
    expects = ["untransformed_stat_covs", "transformer_cat", "mask_cat", "cols_cat"]
    patcher.wrap(transformer, "_create_category_mappings", _mappings, expects=expects)
