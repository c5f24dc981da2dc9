"""Rolls three days at a time from Tuesday, but only until Thursday, so no task runs past the calendar."""

from observed import report
from qlib.workflow.task.gen import RollingGen

from compatshim.patches.qlib._toy import WEEK, provide

provide()
segments = {"train": (WEEK[0], WEEK[0]), "test": (WEEK[1], WEEK[3])}
template = {"dataset": {"kwargs": {"handler": {"kwargs": {"end_time": WEEK[2]}}, "segments": segments}}}
report(RollingGen(3).generate(template))
