from compatshim import Gate, Patch, Reproducer, Symptom

from ... import DARTS

PATCH = Patch(
    summary="Indexing a TimeSeries by two timestamps can crash for want of a frequency. From 0.36, so can one.",
    cause="darts leaves pandas to infer the frequency, which takes three dates.",
    change="Reads one or two rising timestamps, in a list or in a DatetimeIndex without a frequency, as a slice.",
    workaround="Nothing. A slice works as before.",
    targets=["darts.timeseries"],
    symbols=["TimeSeries.__getitem__"],
    calls=["TimeSeries.__getitem__"],
    gates=[Gate(DARTS)],
    symptoms=[
        Symptom(
            r"Inferred frequency None from passed values does not conform to passed frequency",
            frames=["darts/timeseries.py"],
        )
    ],
    # The error from 0.36 is no symptom, because any series with irregular dates gives the same one.
    reproducer=Reproducer(needs=["darts.slice_frequency"], fails_with=["The time index is missing the `freq`"]),
    kind="crash",
)
