"""Find the weeks around a holiday, for which the market closed on a Wednesday and opened on a Thursday."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from qlib.utils.resam import resam_calendar

days = np.array([pd.Timestamp(2021, 2, day) for day in (8, 9, 10, 18, 19, 22)])
starts = [each.day for each in resam_calendar(days, "day", "week", "cn")]
require(starts == [8, 18, 22], f"the weeks start on {starts}")
