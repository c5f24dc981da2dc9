"""Correlate each day's scores with the same scores of the day before."""

from compatshim.kit.repro import require
from compatshim.patches.qlib._toy import ranking
from qlib.contrib.eva.alpha import pred_autocorr

correlation = pred_autocorr(ranking("A", "B", "C").to_frame("score")).iloc[-1]
require(abs(correlation - 1) < 1e-9, f"the correlation is {correlation}")
