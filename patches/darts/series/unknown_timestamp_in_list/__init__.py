from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="Indexing a TimeSeries by a list with a timestamp that it lacks can give its last row.",
    cause="pandas reports a missing timestamp as position -1, and darts takes the row there.",
    change=(
        "Raises KeyError, as a single timestamp or a DatetimeIndex does. The error is also a ValueError, which darts "
        "raises for some such lists."
    ),
    workaround="Delete your own check of the list. If it stays, it does no harm.",
    targets=["darts.timeseries"],
    symbols=["TimeSeries.__getitem__"],
    calls=["TimeSeries.__getitem__"],
    gates=[Gate(BACKPORTS, since="0.36")],
    reproducer=Reproducer(fails_with=["a day that the series lacks gave"]),
    kind="silent",
)
