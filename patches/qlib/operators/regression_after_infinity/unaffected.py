"""Has a missing day, and no infinite value."""

from observed import report

from compatshim.patches.qlib._toy import provide_on_threads, values_of

provide_on_threads(A=[float("nan"), 1, 2, 4, 7])
report([values_of(f"{name}($close, 3)") for name in ("Slope", "Rsquare", "Resi")])
