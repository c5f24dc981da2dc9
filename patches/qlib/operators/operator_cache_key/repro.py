"""Ask for the highest and the lowest of the last two prices in one query."""

from compatshim.kit.repro import require
from compatshim.patches.qlib._toy import WEEK, provide_on_threads
from qlib.data import D

provide_on_threads(A=[10, 11, 12, 13, 14])
fields = ["Rolling($close, 2, 'max')", "Rolling($close, 2, 'min')"]
got = D.features(["A"], fields, WEEK[0], WEEK[-1]).iloc[-1].tolist()
require(got == [14, 13], f"the last day's values are {got}")
