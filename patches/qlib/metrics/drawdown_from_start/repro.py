"""Lose half on the first day, and gain a little after it."""

from compatshim.kit.repro import require
import pandas as pd
from qlib.contrib.evaluate import risk_analysis

drawdown = risk_analysis(pd.Series([-0.5, 0.01, 0.01])).risk["max_drawdown"]
require(drawdown == -0.5, f"the drawdown is {drawdown}")
