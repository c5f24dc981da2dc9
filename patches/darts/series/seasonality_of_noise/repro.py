"""Look for a weekly season in white noise."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries
from darts.utils.statistics import check_seasonality

noise = np.random.default_rng(0).normal(size=(100, 200))
count = sum(check_seasonality(TimeSeries.from_values(each), m=7, alpha=0.05)[0] for each in noise)
require(count <= 5, f"{count} of 100 series of noise have a season")
