"""Encodes the label that fills a class target's gaps.

It does so for each sample, because ranks that agree on their labels change the codes of a dataset that is built.
"""

from __future__ import annotations

from types import ModuleType
from typing import Any

import numpy as np

from compatshim import Bug, Patcher

from ..._modules import around_samples, defined_in
from .._inputs import is_normalizer
from .._series import rows_of, with_fills

BUG = Bug(__name__)


def _codes(dataset: Any) -> dict[str, int]:
    """Those that differ from what upstream writes."""
    fills, codes = dataset.encoded_constant_fill_strategy, {}
    for name, encoder in zip(dataset.target_names, dataset.target_normalizers):
        if (key := f"__target__{name}") in fills and is_normalizer(encoder, "NaNLabelEncoder"):
            is_input = name in dataset.flat_categoricals or name in dataset.reals  # then upstream has encoded it too
            code = fills[name] if is_input else encoder.classes_.get(fills[key], fills[key])
            if code != fills[key]:
                codes[key] = int(code)
    return codes


def _sample(original: Any, dataset: Any, /, idx: Any) -> Any:
    if not (dataset.encoded_constant_fill_strategy and (codes := _codes(dataset)) and rows_of(dataset, idx)[2]):
        return original(dataset, idx)
    BUG.strikes()
    return original(with_fills(dataset, codes), idx)


def _transform(original: Any, dataset: Any, /, name: str, values: Any, *args: Any, **kwargs: Any) -> Any:
    """A class target that is listed as a real would reach its encoder as a table."""
    is_constant = isinstance(values, np.ndarray) and not (args[1] if len(args) > 1 else kwargs.get("inverse"))
    is_real_target = is_constant and name in dataset.target_names and name in dataset.reals
    if is_real_target and is_normalizer(encoder := dataset.get_transformer(name), "NaNLabelEncoder"):
        BUG.strikes()
        return encoder.transform(values.reshape(-1))
    return original(dataset, name, values, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    if (dataset := defined_in(module, patcher, "TimeSeriesDataSet")) is not None:
        around_samples(patcher, dataset, _sample)
        patcher.wrap(dataset, "transform_values", _transform, expects=["name", "values"])
