"""Passes a series."""

from observed import report
from qlib.contrib.eva.alpha import pred_autocorr

from compatshim.patches.qlib._toy import ranking

report(pred_autocorr(ranking("A", "B", "C")))
