from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary='TimeSeries.prepend_values renames the time index to "time".',
    cause="The result takes its name from the new part, which has none.",
    change='Keeps the name of the index. It is opt-in because a script may read the index as "time" afterwards.',
    workaround=(
        'Use the real name of the index where you wrote "time" for such a result. Renaming it yourself does no harm.'
    ),
    targets=["darts.timeseries"],
    symbols=["TimeSeries.prepend_values"],
    calls=["TimeSeries.prepend_values"],
    gates=[Gate(BACKPORTS, fixed="0.31")],
    upstream=["https://github.com/unit8co/darts/pull/2522"],
    reproducer=Reproducer(fails_with=["the index is named time"]),
    kind="quirk",
    default=False,
)
