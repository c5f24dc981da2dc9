"""Evaluate the sum of two variables, from a forecast of their medians."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from gluonts.evaluation import MultivariateEvaluator
from gluonts.model import QuantileForecast

days = pd.period_range("2021-01-01", periods=5, freq="D")
actual = pd.DataFrame(np.arange(10.0).reshape(5, 2), index=days)
forecast = QuantileForecast(np.ones((1, 2, 2)), days[3], ["0.5"])
evaluator = MultivariateEvaluator(quantiles=[0.5], target_agg_funcs={"sum": np.sum}, num_workers=0)
error = evaluator([actual], [forecast])[0]["m_sum_abs_error"]
require(error == (13 - 2) + (17 - 2), f"the error of the sum is {error}")
