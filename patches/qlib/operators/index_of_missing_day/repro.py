"""Find the high and the low among 9, a suspended day, 5 and 1."""

from compatshim.kit.repro import require
from compatshim.patches.qlib._toy import provide_on_threads, values_of

provide_on_threads(A=[5, 9, float("nan"), 5, 1])
got = [values_of(f"{name}($close, 4)")[-1] for name in ("IdxMax", "IdxMin")]
require(got == [1, 4], f"the extremes are at {got}")
