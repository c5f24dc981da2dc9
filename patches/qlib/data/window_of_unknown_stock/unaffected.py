"""Asks for stocks that the sampler has."""

from observed import report
from qlib.data.dataset import TSDataSampler

from compatshim.patches.qlib._toy import WEEK, ranking

sampler = TSDataSampler(ranking("A", "C").to_frame("score"), WEEK[0], WEEK[-1], step_len=2)
report(sampler[WEEK[2], "C"], sampler[3])
