"""Drops the item column's unused categories, because `from_long_dataframe` makes an empty series of each."""

from __future__ import annotations

from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Bug, Patcher

BUG = Bug(__name__)

_GROUPBY_KEEPS_UNUSED = int(pd.__version__.partition(".")[0]) < 3


def _from_long_dataframe(
    original: Any, cls: type[Any], /, dataframe: Any, item_id: Any, *args: Any, **kwargs: Any
) -> Any:
    items = dataframe.get(item_id) if isinstance(dataframe, pd.DataFrame) and isinstance(item_id, (str, int)) else None
    if isinstance(items, pd.Series) and isinstance(items.dtype, pd.CategoricalDtype):
        used = items.array.remove_unused_categories()
        if len(used.categories) < len(items.cat.categories):
            if _GROUPBY_KEEPS_UNUSED:
                BUG.strikes()
            dataframe = dataframe.copy(deep=False)
            dataframe[item_id] = used
    return original(cls, dataframe, item_id, *args, **kwargs)


def apply(module: ModuleType, patcher: Patcher) -> None:
    dataset = patcher.expect(module, "PandasDataset")
    patcher.wrap(dataset, "from_long_dataframe", _from_long_dataframe, expects=["dataframe", "item_id"])
