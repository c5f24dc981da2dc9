"""Ask for the deviation of a constant price, with a decay factor for its window."""

from compatshim.kit.repro import require
from compatshim.patches.qlib._toy import provide_on_threads, values_of

provide_on_threads(A=[10] * 5)
try:
    got = values_of("Std($close, 0.5)")[-1]
except ValueError as error:
    require("qlib.fractional_window" in str(error), str(error))
else:
    require(got == 0, f"the deviation of a constant is {got}")
