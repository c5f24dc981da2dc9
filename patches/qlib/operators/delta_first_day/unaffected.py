"""Starts on the calendar's first day, which has no day before it."""

from observed import report

from compatshim.patches.qlib._toy import provide_on_threads, values_of

provide_on_threads(A=[10, 11, 13, 16, 20])
report(values_of("Delta($close, 1)"))
