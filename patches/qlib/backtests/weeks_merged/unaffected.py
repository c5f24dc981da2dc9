"""Has a holiday after which the market opens one weekday earlier than it closed."""

import numpy as np
import pandas as pd
from observed import report
from qlib.utils.resam import resam_calendar

days = np.array([pd.Timestamp(2021, 2, day) for day in (8, 9, 10, 16, 19, 22)])
report(resam_calendar(days, "day", "week", "cn"), resam_calendar(days, "day", "month", "cn"))
