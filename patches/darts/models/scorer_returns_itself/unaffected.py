"""Has an anomaly model fit the scorer, which ignores what fit_from_prediction returns.

Needs: darts>=0.27,<0.48
"""

import numpy as np
from darts import TimeSeries
from darts.ad import FilteringAnomalyModel, KMeansScorer
from darts.models import MovingAverageFilter
from observed import report

series = TimeSeries.from_values(np.random.RandomState(0).rand(8))
model = FilteringAnomalyModel(MovingAverageFilter(3), KMeansScorer(k=1, n_init=1, random_state=0))
model.fit(series)
report(model.score(series))
