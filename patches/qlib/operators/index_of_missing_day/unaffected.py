"""Has a suspended day just before the first window that it asks for."""

from observed import report

from compatshim.patches.qlib._toy import provide_on_threads, values_of

provide_on_threads(A=[float("nan"), 9, 7, 5, 1])
report(values_of("IdxMax($close, 2)", first_day=2), values_of("IdxMin($close, 2)", first_day=2))
