"""Takes the WMA over one day."""

from observed import report

from compatshim.patches.qlib._toy import provide_on_threads, values_of

provide_on_threads(A=[10, 11, 12, 13, 14])
report(values_of("WMA($close, 1)"))
