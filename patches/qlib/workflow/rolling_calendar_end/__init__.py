from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="RollingGen fails with a TypeError if one of its test segments ends on the calendar's last day.",
    cause="TimeAdjuster.shift lets a segment start one day past the calendar, and gives None for that start.",
    change="It raises the KeyError that it documents for a segment outside the calendar, on which the rolling ends.",
    workaround="A calendar of future days may stay.",
    targets=["qlib.workflow.task.utils"],
    symbols=["TimeAdjuster.shift"],
    calls=["RollingGen.generate", "RollingGen.gen_following_tasks", "task_generator"],
    gates=[Gate(BACKPORTS)],
    symptoms=[Symptom(r"'NoneType' and 'Timestamp'|'Timestamp' and 'NoneType'", frames=["in gen_following_tasks"])],
    kind="crash",
)
