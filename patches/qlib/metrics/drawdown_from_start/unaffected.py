"""Starts with a loss, but has a deeper one after a new peak."""

import pandas as pd
from observed import report
from qlib.contrib.evaluate import risk_analysis
from qlib.contrib.evaluate_portfolio import get_max_drawdown_from_series

returns = pd.Series([-0.01, 0.05, -0.2, 0.01])
report(risk_analysis(returns), get_max_drawdown_from_series(returns))
