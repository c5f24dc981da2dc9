from compatshim import Gate, Patch, Reproducer, Target

from ... import BACKPORTS

PATCH = Patch(
    summary="Series of one frequency whose times never meet are intersected, and scored, as if they did.",
    cause=(
        "It counts the steps between their starts, and rounds. The documentation promises the times that both have, "
        "and series of two frequencies get those."
    ),
    change="Gives an empty intersection. A metric raises an error that says how to line the series up.",
    workaround="Give both series the same times. With intersect=False, a metric compares them by position as before.",
    targets=["darts.timeseries", Target("darts.metrics.metrics", "check_scores")],
    symbols=[
        "TimeSeries._slice_intersect_bounds",
        "darts.metrics.metrics._get_values_or_raise",
        "darts.metrics.utils._get_values_or_raise",
    ],
    calls=[
        "TimeSeries.slice_intersect",
        "TimeSeries.slice_intersect_values",
        "TimeSeries.slice_intersect_times",
        "mae",
    ],
    gates=[Gate(BACKPORTS, since="0.29")],
    reproducer=Reproducer(fails_with=["even and odd steps have in common"]),
    kind="silent",
)
