"""Shows a dataset's check of its input the lagged categoricals, which the dataset adds only after that check."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _validate(original: Any, dataset: Any, /, data: Any) -> Any:
    missing = {
        name: data[source]
        for name, source in dataset.lagged_variables.items()
        if name in dataset.flat_categoricals and name not in data and source in data
    }
    if missing:
        BUG.strikes()
        data = data.assign(**missing)
    return original(dataset, data)


def apply(module: ModuleType, patcher: Patcher) -> None:
    patcher.wrap(patcher.expect(module, "TimeSeriesDataSet"), "_validate_data", _validate, expects=["data"])
