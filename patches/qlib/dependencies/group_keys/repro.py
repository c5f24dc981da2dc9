"""Replace an infinity with its day's mean, and add up each day."""

from compatshim.kit.repro import require
import joblib
import numpy as np
import pandas as pd
from qlib.data.dataset.processor import ProcessInf

index = pd.MultiIndex.from_product(
    [pd.date_range("2022-01-03", periods=2), ["A", "B"]], names=["datetime", "instrument"]
)
with joblib.parallel_backend("threading"):
    cleaned = ProcessInf()(pd.DataFrame({"x": [1.0, np.inf, 3.0, 4.0]}, index))
require(cleaned.groupby(level="datetime")["x"].sum().tolist() == [2, 7], "the totals are wrong")
