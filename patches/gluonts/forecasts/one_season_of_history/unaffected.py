"""Has one month more than a season."""

import numpy as np
from gluonts.ev.ts_stats import seasonal_error
from observed import report

report(seasonal_error(np.arange(13.0), seasonality=12))
