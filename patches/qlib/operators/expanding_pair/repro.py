"""Relate a price to its square, over all days so far."""

from compatshim.kit.repro import require
from compatshim.patches.qlib._toy import provide_on_threads, values_of
import numpy as np

prices = [10.0, 12, 11, 15, 13]
provide_on_threads(A=prices)
for name, formula in (("Cov", np.cov), ("Corr", np.corrcoef)):
    got = values_of(f"{name}($close, $close * $close, 0)")[-1]
    require(np.isclose(got, formula(prices, np.square(prices))[0, 1]), f"{name} is {got}")
