"""Filter a stock whose data ends on Wednesday, and one that is suspended on Tuesday."""

from compatshim.kit.repro import require
from compatshim.patches.qlib._toy import WEEK, provide
from qlib.data import D
from qlib.data.filter import ExpressionDFilter

provide(DEAR=[500] * 5, ENDS=[10] * 3, PAUSES=[10, float("nan"), 10, 10, 10])
for expression in ("$close > 100", "$close - 10"):
    passed = D.list_instruments(D.instruments("all", [ExpressionDFilter(expression)]), WEEK[0], WEEK[-1])
    require(passed == {"DEAR": [(WEEK[0], WEEK[-1])]}, f"stocks passed on days without data: {passed}")
