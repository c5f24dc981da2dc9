"""Sets a stock against an index that has the same dates."""

from observed import report

from compatshim.patches.qlib._toy import provide_on_threads, values_of

provide_on_threads(A=[3, 1, float("nan"), 6, 5], I=[1, 2, 3, 4, 5])
index = "ChangeInstrument('I', $close)"
report(values_of(f"Corr($close, {index}, 3)"), values_of(f"If($close > {index}, $close, 0)"))
