"""Take the slope of a ratio whose divisor was 0 on Monday."""

from compatshim.kit.repro import require
from compatshim.patches.qlib._toy import provide_on_threads, values_of
import numpy as np

provide_on_threads(A=[0, 1, 1 / 2, 1 / 4, 1 / 8])
got = values_of("Slope(1 / $close, 2)")[-1]
require(np.isclose(got, 4), f"the last slope is {got}")
