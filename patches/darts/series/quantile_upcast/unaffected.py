"""Takes the lower quartile of samples that are float64 already."""

import numpy as np
from darts import TimeSeries
from observed import report

report(TimeSeries.from_values(np.arange(5.0).reshape(1, 1, 5)).quantile(np.float64(0.25)))
