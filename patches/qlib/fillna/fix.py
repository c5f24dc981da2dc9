from __future__ import annotations

from types import ModuleType
from typing import Any

import pandas as pd

from compatshim import Patcher


def apply(module: ModuleType, patcher: Patcher) -> None:
    columns_of = patcher.expect(module, "get_group_columns")

    def fill(original: Any, processor: Any, /, df: Any) -> Any:
        if processor.fields_group is None or not isinstance(df, pd.DataFrame):
            return original(processor, df)
        columns = columns_of(df, processor.fields_group)
        df[columns] = df[columns].fillna(processor.fill_value)
        return df

    patcher.wrap(patcher.expect(module, "Fillna"), "__call__", fill, expects=["df"])
