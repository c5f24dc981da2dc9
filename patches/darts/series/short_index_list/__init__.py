from compatshim import Gate, Patch, Reproducer, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "Indexing a dated TimeSeries with a list of two positions, as in series[[1, 3]], can crash. In 0.36, so can "
        "one."
    ),
    cause="darts leaves pandas to infer the frequency, which takes three dates.",
    change="Reads a list of one or two rising positions as a slice.",
    workaround="Nothing. A slice works as before.",
    targets=["darts.timeseries"],
    symbols=["TimeSeries.__getitem__"],
    calls=["TimeSeries.__getitem__"],
    gates=[Gate(BACKPORTS, fixed="0.37")],
    upstream=["https://github.com/unit8co/darts/pull/2857"],
    symptoms=[
        Symptom(
            r"Inferred frequency None from passed values does not conform to passed frequency",
            frames=["darts/timeseries.py"],
        )
    ],
    # The error of 0.36 is no symptom, because any series with irregular dates gives the same one.
    reproducer=Reproducer(needs=["darts.slice_frequency"], fails_with=["The time index is missing the `freq`"]),
    kind="crash",
)
