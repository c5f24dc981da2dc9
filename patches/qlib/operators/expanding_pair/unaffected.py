"""Doubles an expanding Cov, which then works, and gives Corr a window."""

from observed import report

from compatshim.patches.qlib._toy import provide_on_threads, values_of

provide_on_threads(A=[10, 12, 11, 15, 13])
report(values_of("Cov($close, Ref($close, 1), 0) * 2", first_day=1), values_of("Corr($close, Log($close), 3)"))
