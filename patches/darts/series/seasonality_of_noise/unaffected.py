"""Finds a season that repeats three times."""

import numpy as np
from darts import TimeSeries
from darts.utils.statistics import check_seasonality
from observed import report

wave = TimeSeries.from_values(np.sin(np.arange(36) * np.pi / 6))
report(check_seasonality(wave), check_seasonality(wave, m=12), check_seasonality(wave, m=5))
