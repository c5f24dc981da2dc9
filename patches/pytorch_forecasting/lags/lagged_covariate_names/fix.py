"""Names a lagged column after its source while it is scaled, because scikit-learn checks the name."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Bug, Patcher

from ..._modules import defined_in

BUG = Bug(__name__)


def _transform(original: Any, dataset: Any, /, name: str, values: Any, *args: Any, **kwargs: Any) -> Any:
    if isinstance(values, pd.Series) and name in dataset.lagged_variables:
        source = dataset.lagged_variables[name]
        if list(getattr(dataset.get_transformer(name), "feature_names_in_", ())) == [source]:
            is_inverse = args[1] if len(args) > 1 else kwargs.get("inverse")
            if values.name != source and not is_inverse:  # inverse_transform ignores the name
                BUG.strikes()
            values = values.rename(source)
    return original(dataset, name, values, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    if (dataset_class := defined_in(module, patcher, "TimeSeriesDataSet")) is not None:
        patcher.wrap(dataset_class, "transform_values", _transform, expects=["name", "values"])
