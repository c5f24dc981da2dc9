from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "RollingGen's last task silently gets too few test rows, or none, if its test segment runs past the calendar."
    ),
    cause=(
        "That segment's end is None. Comparing the handler's end_time with it fails, so the handler is not extended."
    ),
    change="Counts an open end as later than any day, so that task's handler gets end_time=None.",
    workaround=(
        "Delete the lines that set the last task's end_time, or your own ds_extra_mod_func. Your value wins if they "
        "stay."
    ),
    targets=["qlib.workflow.task.utils"],
    symbols=["TimeAdjuster.cal_interval"],
    calls=["RollingGen.generate", "task_generator"],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=["the last task's data ends on"]),
    kind="silent",
    upstream=["https://github.com/microsoft/qlib/pull/2068"],
)
