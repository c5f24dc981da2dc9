"""Ask for the same day's EMA from Monday on, and for that day alone."""

from compatshim.kit.repro import require
from compatshim.patches.qlib._toy import provide_on_threads, values_of

provide_on_threads(A=[100, 80, 60, 10, 12])
long, short = values_of("EMA($close, 2)")[-1], values_of("EMA($close, 2)", first_day=4)[-1]
require(long == short, f"the EMA of the last day is {long} or {short}")
