"""Average all days of a price that stays at 10, but for one day without trading."""

from compatshim.kit.repro import require
from compatshim.patches.qlib._toy import provide_on_threads, values_of
import numpy as np

provide_on_threads(A=[10, 10, np.nan, 10, 10])
got = values_of("EMA($close, 0)")
require(np.allclose(got, 10), f"the EMA of 10 is {got}")
