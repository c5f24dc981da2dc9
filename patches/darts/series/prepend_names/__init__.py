from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        'TimeSeries.prepend_values and Diff.inverse_transform rename the components to "0", "1", ... and lose the '
        "hierarchy."
    ),
    cause="The result takes its names from the new values, which have none.",
    change="Keeps the series' component names and hierarchy.",
    workaround=(
        'A script that selects or renames the component "0" afterwards must drop that line, which now raises an '
        "error. Use the real name of the component."
    ),
    targets=["darts.timeseries"],
    symbols=["TimeSeries.prepend_values"],
    calls=["TimeSeries.prepend_values", "Diff.inverse_transform"],
    gates=[Gate(BACKPORTS, fixed="0.28")],
    upstream=["https://github.com/unit8co/darts/pull/2237"],
    reproducer=Reproducer(fails_with=["the components became"]),
    kind="silent",
)
