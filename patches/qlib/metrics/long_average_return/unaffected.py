"""Has a best stock that gains twice the mean, so its excess is the mean."""

import pandas as pd
from observed import report
from qlib.contrib.eva.alpha import calc_long_short_return

index = pd.MultiIndex.from_product([[pd.Timestamp("2022-01-03")], list("ABCDE")], names=["datetime", "instrument"])
label = pd.Series([6.0, 4, 3, 2, 0], index)
report(calc_long_short_return(label, label))
