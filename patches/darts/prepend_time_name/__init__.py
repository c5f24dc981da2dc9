from compatshim import Gate, Patch, Reproducer

from .. import BACKPORTS

PATCH = Patch(
    summary='TimeSeries.prepend_values renames the time index to "time".',
    cause="The result takes its name from the new part, which has none.",
    change="Keeps the series' own name.",
    workaround=(
        'Use the index\'s own name where you wrote "time" for such a result. Renaming it yourself does no harm.'
    ),
    targets=["darts.timeseries"],
    gates=[Gate(BACKPORTS, fixed="0.31")],
    reproducer=Reproducer(fails_with=["the index is named time"]),
    upstream=["https://github.com/unit8co/darts/pull/2522"],
    kind="silent",
)
