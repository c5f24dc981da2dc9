"""Starts so early that upstream's look-back reaches the first day."""

from observed import report

from compatshim.patches.qlib._toy import provide_on_threads, values_of

provide_on_threads(A=[100, 80, 60, 10, 12])
report(values_of("EMA($close, 2)", first_day=1))
