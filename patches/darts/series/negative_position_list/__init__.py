from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="series[[-3, -2, -1]] is empty.",
    cause="The list becomes a slice, whose stop is then 0. series[-3:] has the steps.",
    change="Counts the positions from the start first.",
    workaround="A slice may stay.",
    targets=["darts.timeseries"],
    symbols=["TimeSeries.__getitem__"],
    calls=["TimeSeries.__getitem__"],
    gates=[Gate(BACKPORTS, since="0.37")],
    reproducer=Reproducer(fails_with=[r"the last three steps are"]),
    kind="silent",
)
