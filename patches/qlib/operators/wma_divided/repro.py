"""Average a price that stays at 10, but for one day without trading."""

from compatshim.kit.repro import require
from compatshim.patches.qlib._toy import provide_on_threads, values_of
import numpy as np

provide_on_threads(A=[10, 10, np.nan, 10, 10])
got = values_of("WMA($close, 3)")
require(np.allclose(got, 10), f"the WMA of 10 is {got}")
