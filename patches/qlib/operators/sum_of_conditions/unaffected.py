"""Adds conditions that exclude each other, and uses a sum of others as a condition."""

from observed import report

from compatshim.patches.qlib._toy import provide_on_threads, values_of

provide_on_threads(A=[10, 11, 12, 13, 14])
report(values_of("($close < 11) + ($close > 12)"), values_of("(($close > 10) + ($close > 12)) & ($close < 14)"))
