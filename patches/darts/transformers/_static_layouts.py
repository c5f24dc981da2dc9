"""Lets a model that learnt from a StaticCovariatesTransformer with a bug be fed by one that is fitted without it.

Both forms come from the same encoder, in other places and under other names. The fitted transformer keeps each form's
layout as plain data, and a model remembers the names of its static covariates.
"""

from __future__ import annotations

from types import SimpleNamespace
from typing import Any

import numpy as np

from compatshim import Patcher

from .._fitted.output import Output, series_in

Layout = dict[Any, str]
"""For each column of the output, in order: where its values come from."""
_KEY = "layouts_with_bugs"


def fitted_parameters(transformer: Any) -> Any:
    """None before a fit, and for a subclass that fits something else."""
    fitted = (getattr(transformer, "_fitted_params", None) or [None])[0]
    return fitted if isinstance(fitted, dict) and "col_map_cat" in fitted else None


def _layout(series: Any, fitted: Any) -> Layout:
    """Has darts place labels instead of values."""
    from darts.dataprocessing.transformers import StaticCovariatesTransformer

    masks = [fitted[name]["transform"] for name in ("mask_num", "mask_cat", "col_map_cat")]
    count = len(masks[0]) + sum(map(len, masks[2].values()))
    numeric, encoded = (np.array([[f"{kind} {place}" for place in range(count)]]) for kind in ("numeric", "encoded"))
    labels = series.static_covariates.iloc[:1].astype(object)
    labels.iloc[0] = [f"kept {name}" for name in labels.columns]
    sample = SimpleNamespace(static_covariates=labels, with_static_covariates=lambda frame: frame)
    return dict(StaticCovariatesTransformer._add_back_static_covs(sample, numeric, encoded, *masks).iloc[0].items())


def keep_layout(patch_id: str, series: Any, with_bug: Any, corrected: Any) -> None:
    """Store in the `corrected` parameters the layout of those `with_bug`. Upstream's own comes first."""
    layout = {name: str(source) for name, source in _layout(next(series_in(series)), with_bug).items()}
    corrected[_KEY] = [*with_bug.get(_KEY, ()), (patch_id, layout)]


class ReadAsStatic(Output):
    """Series of which a fix has corrected the static covariates."""

    def concerns(self, learner: Any) -> bool:
        if not (learner.supports_static_covariates and learner.considers_static_covariates):
            return False
        return bool(learner.uses_static_covariates) or "train_sample" in vars(learner)  # load_weights sets only that


class StaticOutput(ReadAsStatic):
    """The static covariates that a corrected transformer has made."""

    is_needed_to_serve = False

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self._layouts: dict[tuple[Any, ...], list[Layout]] = {}
        """By the corrected names: that layout, and then the earlier ones."""

    def watch(self, patcher: Patcher, transformer_class: Any) -> None:
        def transform(original: Any, transformer: Any, /, series: Any, *args: Any, **kwargs: Any) -> Any:
            result, earlier = original(transformer, series, *args, **kwargs), dict(_earlier(transformer))
            if self.mark.patch_id in earlier and (first := next(series_in(series), None)) is not None:
                layout = _layout(first, fitted_parameters(transformer))
                self._layouts[tuple(layout)] = [layout, *earlier.values()]
            return result

        patcher.wrap(transformer_class, "transform", transform, expects=["series"])

    def __bool__(self) -> bool:
        return bool(self._layouts)

    def includes(self, series: Any) -> bool:
        return series.static_covariates is not None and tuple(series.static_covariates.columns) in self._layouts

    def _remembered(self, learner: Any, series: Any) -> Layout | None:
        names = list(getattr(vars(learner).get("static_covariates"), "columns", ()))
        return next((each for each in self._layouts[tuple(series.static_covariates)] if list(each) == names), None)

    def was_seen_by(self, learner: Any, series: Any) -> bool | None:
        layout = self._remembered(learner, series)
        return None if layout is None else list(layout) == list(series.static_covariates)

    def with_bug(self, learner: Any, series: Any) -> Any:
        present, upstreams, *_ = self._layouts[tuple(series.static_covariates)]
        layout, names = self._remembered(learner, series) or upstreams, {each: name for name, each in present.items()}
        frame = series.static_covariates[[names[source] for source in layout.values()]]
        return series.with_static_covariates(frame.set_axis(list(layout), axis=1))


def _earlier(transformer: Any) -> list[tuple[str, Layout]]:
    return list((fitted_parameters(transformer) or {}).get(_KEY, ()))
