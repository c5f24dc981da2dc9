from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="window_transform and quantile rename the static covariates' rows of the series that they are called on.",
    cause=(
        "The result shares that frame, and names its rows after its own components. The source then finds no row, or "
        "another component's."
    ),
    change="Gives the result its own frame.",
    workaround="Calling them on a copy may stay.",
    targets=["darts.timeseries"],
    symbols=["TimeSeries.window_transform", "TimeSeries.quantile"],
    calls=["TimeSeries.window_transform", "TimeSeries.quantile", "WindowTransformer.transform"],
    gates=[Gate(BACKPORTS, since="0.36")],
    reproducer=Reproducer(fails_with=[r"the source's rows are now"]),
    kind="silent",
)
