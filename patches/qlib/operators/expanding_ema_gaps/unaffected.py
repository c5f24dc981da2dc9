"""Takes the expanding EMA without a gap, and a plain one across a gap."""

from observed import report

from compatshim.patches.qlib._toy import provide_on_threads, values_of

provide_on_threads(A=[10, 11, 12, 13, 14], B=[10, 11, float("nan"), 13, 14])
report(values_of("EMA($close, 0)"), values_of("EMA($close, 2)", "B"))
