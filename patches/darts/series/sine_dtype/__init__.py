from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="sine_timeseries ignores dtype=np.float32, and returns float64.",
    cause="It computes each value with Python's own floats.",
    change=(
        "Converts the series to float32. It is opt-in, because a script that mixes the series with float64 data, or "
        "gives it to a neural model trained on float64, works only while dtype is ignored."
    ),
    workaround="Delete the astype after the call. If it stays, it does no harm.",
    targets=["darts.utils.timeseries_generation"],
    symbols=["darts.utils.timeseries_generation.sine_timeseries"],
    calls=["sine_timeseries"],
    gates=[Gate(BACKPORTS, fixed="0.37")],
    upstream=["https://github.com/unit8co/darts/pull/2856"],
    reproducer=Reproducer(fails_with=["the sine is float64"]),
    kind="quirk",
    default=False,
)
