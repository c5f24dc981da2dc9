"""Scores the sum of two series without a gap."""

import numpy as np
import pandas as pd
from gluonts.evaluation import MultivariateEvaluator
from gluonts.model.forecast import SampleForecast
from observed import report

index = pd.period_range("2021", periods=8, freq="D")
truth = np.column_stack([np.arange(8.0), np.full(8, 100.0)])
forecast = SampleForecast(samples=truth[None, -3:].copy(), start_date=index[-3])
truth[-1, 1] = 90
totals, _ = MultivariateEvaluator(target_agg_funcs={"sum": np.sum}, num_workers=0)(
    [pd.DataFrame(truth, index)], [forecast]
)
report(totals["m_sum_abs_error"])
