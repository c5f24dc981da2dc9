"""Count how many of two thresholds a price is above."""

from compatshim.kit.repro import require
from compatshim.patches.qlib._toy import provide_on_threads, values_of

provide_on_threads(A=[10, 11, 12, 13, 14])
got = values_of("($close > 10) + ($close > 12)").tolist()
require(got == [0, 1, 1, 2, 2], f"the numbers of true conditions are {got}")
