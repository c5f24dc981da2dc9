"""Score a perfect forecast of two series, one of which lacks its last value."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from gluonts.evaluation import MultivariateEvaluator
from gluonts.model.forecast import SampleForecast

index = pd.period_range("2021", periods=8, freq="D")
truth = np.column_stack([np.arange(8.0), np.full(8, 100.0)])
forecast = SampleForecast(samples=truth[None, -3:].copy(), start_date=index[-3])
truth[-1, 1] = np.nan
totals, _ = MultivariateEvaluator(target_agg_funcs={"sum": np.sum}, num_workers=0)(
    [pd.DataFrame(truth, index)], [forecast]
)
require(totals["m_sum_abs_error"] == 0, f"a perfect forecast has an error of {totals['m_sum_abs_error']}")
