"""Rolls a training segment without a start, until a test segment starts on the calendar's last day."""

from observed import report
from qlib.workflow.task.gen import RollingGen

from compatshim.patches.qlib._toy import WEEK, provide

provide()
template = {"dataset": {"kwargs": {"segments": {"train": (None, WEEK[0]), "test": (WEEK[1], WEEK[3])}}}}
report(RollingGen(1).generate(template))
