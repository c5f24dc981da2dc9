"""A small dataset for the Qlib reproducers."""

from __future__ import annotations

from typing import Any

import numpy as np
import pandas as pd
from qlib.data.dataset import DatasetH
from qlib.data.dataset.handler import DataHandlerLP


def market(features: int = 6) -> Any:
    days = pd.bdate_range("2020-01-01", periods=60)
    index = pd.MultiIndex.from_product([days, list("ABCD")], names=["datetime", "instrument"])
    columns = pd.MultiIndex.from_tuples([*(("feature", f"f{number}") for number in range(features)), ("label", "y")])
    frame = pd.DataFrame(np.random.RandomState(0).randn(len(index), features + 1).astype("float32"), index, columns)
    segments = {"train": (days[0], days[29]), "valid": (days[30], days[44]), "test": (days[45], days[59])}
    return DatasetH(DataHandlerLP.from_df(frame), segments)
