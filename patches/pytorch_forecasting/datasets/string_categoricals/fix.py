"""Shows a dataset's check of its input the string columns as objects, because it takes other dtypes for numbers."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Bug, Patcher

from ..._modules import defined_in

BUG = Bug(__name__)


def _validate(original: Any, dataset: Any, /, data: Any) -> Any:
    strings = {
        name: object
        for name, dtype in data.dtypes.items()
        if isinstance(dtype, pd.StringDtype) and name in dataset.flat_categoricals
    }
    if any(str(data[name].dtype) != "str" for name in strings):  # pandas 3 counts its default "str" as object
        BUG.strikes()
    return original(dataset, data.astype(strings) if strings else data)


def apply(module: ModuleType, patcher: Patcher) -> None:
    if (dataset_class := defined_in(module, patcher, "TimeSeriesDataSet")) is not None:
        patcher.wrap(dataset_class, "_validate_data", _validate, expects=["data"])
