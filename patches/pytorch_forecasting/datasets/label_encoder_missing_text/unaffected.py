"""Fits numbers with a missing value, and text without one."""

import numpy as np
import pandas as pd
from observed import report
from pytorch_forecasting.data import NaNLabelEncoder

for dtype in (float, object):
    report(NaNLabelEncoder(add_nan=True).fit_transform(pd.Series([2.0, np.nan, 1.0], dtype=dtype)))
report(NaNLabelEncoder(add_nan=True).fit(pd.Series(["b", "nan", "a"])).transform(pd.Series(["a", np.nan])))
