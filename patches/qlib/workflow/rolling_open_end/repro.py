"""Roll three days at a time from Tuesday, so that the second task tests from Friday on."""

from compatshim.kit.repro import require
from compatshim.patches.qlib._toy import WEEK, provide
from qlib.workflow.task.gen import RollingGen

provide()
segments = {"train": (WEEK[0], WEEK[0]), "test": (WEEK[1], WEEK[4])}
template = {"dataset": {"kwargs": {"handler": {"kwargs": {"end_time": WEEK[2]}}, "segments": segments}}}
first, last = (task["dataset"]["kwargs"]["handler"]["kwargs"]["end_time"] for task in RollingGen(3).generate(template))
require(first == WEEK[3], "the first task's data does not cover its test segment")
require(last is None, f"the last task's data ends on {last}, before its test segment")
