"""Compound two returns of 1%, after the NaN with which pct_change starts."""

import inspect

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from qlib.contrib.evaluate import risk_analysis

if "mode" in inspect.signature(risk_analysis).parameters:
    mean = risk_analysis(pd.Series([np.nan, 0.01, 0.01]), mode="product").risk["mean"]
    require(np.isclose(mean, 0.01), f"the mean of 1% and 1% is {mean}")
