from compatshim import Gate, Patch, Reproducer

from ... import DARTS

PATCH = Patch(
    summary="TimeSeries.tail(0) returns the whole series.",
    cause="It slices from -0. head(0), and pandas' tail(0), are empty.",
    change="Returns no steps.",
    workaround="A check for 0 may stay.",
    targets=["darts.timeseries"],
    symbols=["TimeSeries.tail"],
    calls=["TimeSeries.tail"],
    gates=[Gate(DARTS)],
    reproducer=Reproducer(fails_with=[r"tail\(0\) has"]),
    kind="silent",
)
