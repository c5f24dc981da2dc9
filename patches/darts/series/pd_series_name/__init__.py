from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="TimeSeries.pd_series returns a Series with no name.",
    cause="darts does not pass the component's name to pandas.",
    change=(
        "Names the Series after the component. It is opt-in because a script may read column 0 after to_frame or "
        "concat."
    ),
    workaround=(
        "Use the component's name where you read column 0 of such a frame. Naming the Series yourself does no harm."
    ),
    targets=["darts.timeseries"],
    symbols=["TimeSeries.pd_series"],
    calls=["TimeSeries.pd_series"],
    gates=[Gate(BACKPORTS, fixed="0.27.1")],
    upstream=["https://github.com/unit8co/darts/pull/2102"],
    reproducer=Reproducer(fails_with=["the Series is named None"]),
    kind="quirk",
    default=False,
)
