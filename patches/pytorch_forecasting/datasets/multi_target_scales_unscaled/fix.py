"""Fits the scalers of a target's centre and scale again, on those of each series."""

from __future__ import annotations

import copy
from types import ModuleType
from typing import Any

import numpy as np
import pandas as pd
from pytorch_forecasting.data.encoders import GroupNormalizer

from compatshim import Bug, Patcher
from compatshim.kit.marks import Mark

from ..._base import setting
from ..._modules import defined_in
from .._corrected import Correction
from .._inputs import is_fitted, is_normalizer, scalers_name

BUG = Bug(__name__)
_WITH_BUG = "_scaler_with_bug"
"""On a corrected scaler: the one that upstream fits."""


def _inputs(dataset: Any) -> dict[str, tuple[str, Any]]:
    """Each input that may have the bug, with its target and that target's normaliser."""
    if not (dataset.add_target_scales and is_normalizer(dataset.target_normalizer, "MultiNormalizer")):
        return {}
    return {
        f"{target}_{kind}": (target, normalizer)
        for target, normalizer in zip(dataset.target_names, dataset.target_normalizers)
        for kind in ("center", "scale")
        if is_normalizer(normalizer, "EncoderNormalizer") and normalizer.method != "identity"
    }


def _has_no_spread(dataset: Any) -> bool:
    scalers = setting(dataset, "scalers")
    is_flat = any(np.all(getattr(scalers[name], "scale_", 0) == 1) for name in _inputs(dataset))
    return is_flat and any(len(dataset.get_transformer(name, True).classes_) > 1 for name in dataset.group_ids)


class _Scales(Correction):
    def with_bug(self, dataset: Any) -> Any:
        if (twin := super().with_bug(dataset)) is not dataset:
            scalers = setting(dataset, "scalers").items()
            vars(twin)[scalers_name(twin)] = {name: getattr(each, _WITH_BUG, each) for name, each in scalers}
        return twin

    def transformer_with_bug(self, mark: Mark, transformer: Any) -> Any:
        return vars(transformer).get(_WITH_BUG) or super().transformer_with_bug(mark, transformer)


FIX = _Scales("pytorch_forecasting.multi_target_scales_unscaled", BUG, _has_no_spread)
guard = FIX.guard


def _of_each_series(dataset: Any, data: Any) -> dict[str, Any]:
    """A table of one column for each scaler that the dataset is about to fit."""
    scalers, tables = setting(dataset, "scalers"), {}
    unfitted = {
        name: source
        for name, source in _inputs(dataset).items()
        if name not in scalers
        or not (scalers[name] is None or is_normalizer(scalers[name]) or is_fitted(scalers[name]))
    }
    if not unfitted:
        return {}
    series = pd.DataFrame({"series": data.groupby(dataset.group_ids, observed=True, sort=False).ngroup()})
    for name, (target, normalizer) in unfitted.items() if series["series"].any() else ():
        settings = {each: getattr(normalizer, each) for each in ("method", "center", "transformation", "method_kwargs")}
        by_series = GroupNormalizer(groups=["series"], **settings).fit(data[target].astype(float), series)
        tables[name] = pd.DataFrame({name: by_series.get_norm(series)[:, int(name.endswith("_scale"))]}, data.index)
    return tables


def _preprocess(original: Any, dataset: Any, /, data: Any) -> Any:
    tables = _of_each_series(dataset, data)
    data = FIX.record(original, dataset, data)
    scalers = setting(dataset, "scalers")
    is_corrected = any(hasattr(scalers[name], _WITH_BUG) for name in _inputs(dataset))
    is_old = not FIX.is_new(dataset) and _has_no_spread(dataset)
    if not ((tables or is_corrected or is_old) and FIX.is_granted(dataset)):
        return data
    for name, table in tables.items():
        with_bug = copy.deepcopy(scalers[name])
        vars(scalers[name].fit(table))[_WITH_BUG] = with_bug
    return data.assign(
        **{name: np.ravel(scalers[name].transform(each.loc[data.index])) for name, each in tables.items()}
    )


def apply(module: ModuleType, patcher: Patcher) -> None:
    if (dataset := defined_in(module, patcher, "TimeSeriesDataSet")) is not None:
        patcher.wrap(dataset, "_preprocess_data", _preprocess, expects=["data"])
