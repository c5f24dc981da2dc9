from compatshim import Gate, Patch, Reproducer

from ... import DARTS

PATCH = Patch(
    summary="After train_test_split(lazy=True), train[-1] is a test series, and test[-1] a training one.",
    cause="A negative position is counted in all the series. lazy=False counts it in the part.",
    change="Counts it in the part.",
    workaround="lazy=False may stay.",
    targets=["darts.utils.model_selection"],
    symbols=["SplitTimeSeriesSequence.__getitem__"],
    calls=["train_test_split"],
    gates=[Gate(DARTS)],
    reproducer=Reproducer(fails_with=[r"the last series are"]),
    kind="silent",
)
