"""Ask for the daily change from Thursday on."""

from compatshim.kit.repro import require
from compatshim.patches.qlib._toy import provide_on_threads, values_of

provide_on_threads(A=[10, 11, 13, 16, 20])
got = values_of("Delta($close, 1)", first_day=3).tolist()
require(got == [3, 4], f"the changes are {got}")
