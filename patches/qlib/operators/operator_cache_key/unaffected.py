"""Uses one Cut twice, and another on other data."""

from observed import report
from qlib.contrib.ops.high_freq import Cut
from qlib.data.ops import Operators

from compatshim.patches.qlib._toy import provide_on_threads, values_of

provide_on_threads(A=[10, 11, 12, 13, 14])
Operators.register([Cut])
report([values_of(field) for field in ("Cut($close, 1)", "Cut($close, 1) * 2", "Cut($factor, 2)")])
