"""Roll two days at a time from Tuesday, so that the second task ends with the calendar on Friday."""

from compatshim.kit.repro import require
from compatshim.patches.qlib._toy import WEEK, provide
from qlib.workflow.task.gen import RollingGen

provide()
template = {"dataset": {"kwargs": {"segments": {"train": (WEEK[0], WEEK[0]), "test": (WEEK[1], WEEK[4])}}}}
got = [task["dataset"]["kwargs"]["segments"]["test"] for task in RollingGen(2).generate(template)]
require(got == [(WEEK[1], WEEK[2]), (WEEK[3], WEEK[4])], f"the test segments are {got}")
