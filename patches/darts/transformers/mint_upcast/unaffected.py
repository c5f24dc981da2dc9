"""Reconciles a series that is float64 to begin with."""

import numpy as np
from darts import TimeSeries
from darts.dataprocessing.transformers import MinTReconciliator
from observed import report

hierarchy = {"a": ["total"], "b": ["total"]}
noise = TimeSeries.from_values(np.random.RandomState(0).randn(20, 3), columns=["total", "a", "b"], hierarchy=hierarchy)
report(MinTReconciliator("mint_cov").fit(noise).transform(noise[:2]))
