"""Count each day's infinite values."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from qlib.contrib.report.data.ana import FeaInfAna

index = pd.MultiIndex.from_product(
    [pd.date_range("2020-01-01", periods=2), ["A", "B"]], names=["datetime", "instrument"]
)
report = FeaInfAna(pd.DataFrame({"x": [np.inf, 1, -np.inf, np.inf]}, index))
require(report._inf_cnt["x"].tolist() == [1, 2], "the counts are wrong")
