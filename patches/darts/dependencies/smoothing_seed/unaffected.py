"""Forecasts one sample, which draws nothing.

Also on: old-on-numpy2
"""

import numpy as np
from darts import TimeSeries
from darts.models import ExponentialSmoothing
from observed import report

noise = TimeSeries.from_values(np.random.RandomState(0).rand(20))
report(ExponentialSmoothing(seasonal=None, random_state=1).fit(noise).predict(2, num_samples=1))
