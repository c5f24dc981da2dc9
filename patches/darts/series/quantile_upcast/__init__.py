from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="The quantile of a float32 TimeSeries comes back as float64.",
    cause="NumPy computes it in the type of the quantile, which is float64.",
    change=(
        "Converts the result to float32. It is opt-in, because a script may give the result to a neural model that "
        "was trained on float64."
    ),
    workaround="Delete the astype after the call. If it stays, it does no harm.",
    targets=["darts.timeseries"],
    symbols=["TimeSeries.quantile", "TimeSeries.quantile_timeseries"],
    calls=["TimeSeries.quantile", "TimeSeries.quantile_timeseries"],
    gates=[Gate(BACKPORTS, fixed="0.45")],
    upstream=["https://github.com/unit8co/darts/pull/3124"],
    reproducer=Reproducer(fails_with=["the quantile is float64"]),
    kind="quirk",
    default=False,
)
