"""Filters from Tuesday to Thursday, and its stocks lack data only on Monday and Friday."""

from observed import report
from qlib.data import D
from qlib.data.filter import ExpressionDFilter

from compatshim.patches.qlib._toy import WEEK, provide_on_threads

provide_on_threads(DEAR=[500] * 5, ENDS=[10] * 4, PAUSES=[float("nan"), 10, 10, 10, 10])
for expression in ("$close > 100", "$close - 10"):
    rule = ExpressionDFilter(expression, WEEK[1], WEEK[3])
    report(D.list_instruments(D.instruments("all", [rule]), WEEK[0], WEEK[-1]))
