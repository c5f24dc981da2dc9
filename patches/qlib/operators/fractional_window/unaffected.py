"""Gives Mean a decay factor, and Max a window of one day."""

from observed import report

from compatshim.patches.qlib._toy import provide_on_threads, values_of

provide_on_threads(A=[10, 11, 12, 13, 14])
report(values_of("Mean($close, 0.5)"), values_of("Max($close, 1)"))
