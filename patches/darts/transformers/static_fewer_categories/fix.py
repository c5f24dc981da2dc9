"""Shows darts only the categories that a OneHotEncoder gives a column, without the dropped and the pooled ones."""

from __future__ import annotations

from collections import OrderedDict
from types import ModuleType, SimpleNamespace
from typing import Any

from compatshim import Bug, Patcher
from compatshim.kit.refusal import refusal

from .._onehot_order import has_fewer_outputs, in_data_order, kept_categories
from .._static_layouts import StaticOutput, keep_layout

BUG = Bug(__name__)
OUTPUT = StaticOutput("darts.static_fewer_categories", BUG)
guard = OUTPUT.guard


def _needs_other_names(encoder: Any, kept: list[list[str]]) -> bool:
    for categories, outputs in zip(encoder.categories_, kept):
        if not outputs:
            message = (
                f"The OneHotEncoder drops the only output of the static covariate with the values {list(categories)}, "
                "and darts needs one for each column. Remove that covariate or leave it out of cols_cat, or pass "
                'drop="if_binary".'
            )
            BUG.strikes()
            raise ValueError(refusal("darts.static_fewer_categories", message))
    if all(len(outputs) == 1 for outputs in kept):  # darts handles one output for each input
        return False
    # The pool of rare categories comes last. If it holds just the last category, darts' name for it is right.
    return [column[:-1] for column in kept] != [list(map(str, column[:-1])) for column in encoder.categories_]


def _mappings(
    original: Any, /, untransformed_stat_covs: Any, transformer_cat: Any, mask_cat: Any, cols_cat: Any
) -> Any:
    kept = kept_categories(transformer_cat) if mask_cat.any() else None
    if kept is None or not _needs_other_names(transformer_cat, kept):
        return original(untransformed_stat_covs, transformer_cat, mask_cat, cols_cat)
    BUG.strikes()
    stand_in = SimpleNamespace(transform=transformer_cat.transform, categories_=kept)
    forward, _ = original(untransformed_stat_covs, stand_in, mask_cat, cols_cat)
    inverse: dict[str, list[Any]] = OrderedDict()
    for column, categories in zip(cols_cat, kept):
        names = [f"{column}_{category}" for category in categories]
        inverse.update({name: [column] for name in names})
        if len(names) == 1:  # before 0.34, darts gives a sole output no prefix, so two of them could clash
            forward[column] = names
    return forward, inverse


def _fit(original: Any, /, series: Any, params: Any, *args: Any, **kwargs: Any) -> Any:
    """Fit again with cols_cat in the order of the data, which is the order of the encoder's categories."""
    fitted = original(series, params, *args, **kwargs)
    ordered = in_data_order(series, params, fitted)
    if not (ordered and has_fewer_outputs(fitted)):
        return fitted
    refitted = original(series, ordered, *args, **kwargs)
    keep_layout(OUTPUT.mark.patch_id, series, fitted, refitted)  # compatshim 0.2.0 kept the order of cols_cat
    return refitted


def apply(module: ModuleType, patcher: Patcher) -> None:
    transformer = patcher.expect(module, "StaticCovariatesTransformer")
    expects = ["untransformed_stat_covs", "transformer_cat", "mask_cat", "cols_cat"]
    patcher.wrap(transformer, "_create_category_mappings", _mappings, expects=expects)
    patcher.wrap(transformer, "ts_fit", _fit, expects=["series", "params"])
    OUTPUT.watch(patcher, transformer)
