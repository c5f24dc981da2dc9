"""For fixes that change the values of static covariates, and leave their names."""

from __future__ import annotations

from collections.abc import Callable
from numbers import Real
from typing import Any

import numpy as np

from compatshim import Patcher
from compatshim.kit.stand_in import stand_in

from .._fitted.output import is_series, series_in
from ._onehot_order import columns_of
from ._static_layouts import ReadAsStatic, fitted_parameters

Kinds = tuple[list[Any], list[Any]]
"""The numeric columns, and the categorical ones."""
_KEY = "kinds_corrected_by"


def _content(series: Any) -> int | None:
    if (static := series.static_covariates) is None:
        return None
    values = (np.float32(each).tobytes() if isinstance(each, Real) else str(each) for each in static.to_numpy().flat)
    return hash((*static.columns, *(static.index if len(static) > 1 else ()), *values))


class StaticValues(ReadAsStatic):
    """They are known by their content, which survives slicing, scaling the series and a cast to float32."""

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self._contents: set[int | None] = set()

    def note(self, result: Any, is_corrected: bool = True) -> Any:
        """Say in which form the series in `result` are. Where both forms have one content, the later word holds."""
        change = self._contents.update if is_corrected else self._contents.difference_update
        change(map(_content, series_in(result)))
        return result

    def __bool__(self) -> bool:
        return bool(self._contents)

    def includes(self, series: Any) -> bool:
        return _content(series) in self._contents


def mend_kinds(
    patcher: Patcher,
    transformer_class: Any,
    output: StaticValues,
    is_suspect: Callable[[Any, Any], bool],
    correct: Callable[[Any, Any, Kinds], Kinds | None],
) -> None:
    """Have a StaticCovariatesTransformer take columns for another kind. That is part of what it learns.

    is_suspect: gets the fitted parameters and the first series' frame. It spares most fits a pass over the series.
    correct: gets the series, the transformer's settings and the kinds of a fit. Gives None if those are right.
    """

    def corrected(transformer: Any, series: Any) -> Kinds | None:
        fitted, static = (
            fitted_parameters(transformer),
            getattr(next(series_in(series), None), "static_covariates", None),
        )
        if fitted is None or static is None or not is_suspect(fitted, static):
            return None
        listed = [each for each in ([series] if is_series(series) else series) if each.has_static_covariates]
        names = columns_of(listed)
        numeric, categorical = (
            [name for name, is_in in zip(names, fitted[mask]["transform"]) if is_in]
            for mask in ("mask_num", "mask_cat")
        )
        return correct(listed, transformer._fixed_params, (numeric, categorical))

    def fit(original: Any, transformer: Any, /, series: Any, *args: Any, **kwargs: Any) -> Any:
        had_bug = corrected(transformer, series) is not None
        result = original(transformer, series, *args, **kwargs)
        if (kinds := corrected(transformer, series)) is None:
            return result
        if had_bug:  # the models that it feeds have learnt those values
            output.mark.warn_trained_with_bug()
            return result
        patcher.bug.strikes()
        settings = transformer._fixed_params
        twin = stand_in(transformer, _fixed_params={**settings, "cols_num": kinds[0], "cols_cat": kinds[1]})
        original(twin, series, *args, **kwargs)
        transformer._fitted_params = [{**fitted_parameters(twin), _KEY: output.mark.patch_id}]
        return result

    def transform(original: Any, transformer: Any, /, series: Any, *args: Any, **kwargs: Any) -> Any:
        result = original(transformer, series, *args, **kwargs)
        if (fitted_parameters(transformer) or {}).get(_KEY) == output.mark.patch_id:
            return output.note(result)
        if (first := next(series_in(series), None)) is not None and corrected(transformer, first) is not None:
            output.mark.warn_trained_with_bug()
        return output.note(result, is_corrected=False) if output else result

    patcher.wrap(transformer_class, "fit", fit, expects=["series"])
    patcher.wrap(transformer_class, "transform", transform, expects=["series"])
