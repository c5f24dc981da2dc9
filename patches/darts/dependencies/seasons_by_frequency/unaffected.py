"""Has a series by the minute, whose spelling darts knows.

Needs: darts<0.30 tbats>=1.2
Also on: old-on-numpy2
"""

import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.models import BATS
from observed import report

minutes = TimeSeries.from_times_and_values(pd.date_range("2020", periods=6, freq="min"), np.sin(np.arange(6)))
plain = {"use_box_cox": False, "use_trend": False, "use_damped_trend": False, "use_arma_errors": False}
model = BATS(n_jobs=1, **plain).fit(minutes)
report(model.seasonal_periods, model.predict(2))
