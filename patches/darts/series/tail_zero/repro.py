"""Ask for the last 0 steps."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries

steps = len(TimeSeries.from_values(np.arange(5.0)).tail(0))
require(steps == 0, f"tail(0) has {steps} steps")
