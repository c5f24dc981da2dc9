"""Predict five returns perfectly. The best is 9, and their mean is 3."""

from compatshim.kit.repro import require
import pandas as pd
from qlib.contrib.eva.alpha import calc_long_short_return

index = pd.MultiIndex.from_product([[pd.Timestamp("2022-01-03")], list("ABCDE")], names=["datetime", "instrument"])
label = pd.Series([9.0, 3, 2, 1, 0], index)
excess = calc_long_short_return(label, label)[1].item()
require(excess == 6, f"the best stock beats the mean by {excess}")
