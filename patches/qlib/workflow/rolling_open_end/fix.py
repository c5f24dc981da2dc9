"""Makes any day come before an open end, in the comparison by which `handler_mod` extends a task's handler.

`handler_mod` swallows the TypeError that it gets otherwise. It can't be wrapped itself, because RollingGen holds it as
a default argument, and pickles it by name.
"""

from __future__ import annotations

import math
from types import ModuleType
from typing import Any

from compatshim import Bug, Patcher

BUG = Bug(__name__)


def _interval(original: Any, adjuster: Any, /, time_point_A: Any, time_point_B: Any) -> Any:
    try:
        return original(adjuster, time_point_A, time_point_B)
    except TypeError:
        if time_point_A is None or time_point_B is not None:
            raise
    BUG.strikes()
    return -math.inf


def apply(module: ModuleType, patcher: Patcher) -> None:
    adjuster = patcher.expect(module, "TimeAdjuster")
    patcher.wrap(adjuster, "cal_interval", _interval, expects=["time_point_A", "time_point_B"])
