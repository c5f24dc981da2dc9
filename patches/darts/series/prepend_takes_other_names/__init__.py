from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="TimeSeries.prepend gives its result the component names and static covariates of the other series.",
    cause="It appends the series to the other one, and append describes its result like the first of the two.",
    change=(
        "Keeps the series' own component names, static covariates, hierarchy and metadata. What it lacks, it still "
        "gets from the other series. If both have the same names in another order, each keeps its values."
    ),
    workaround=(
        "Delete your code that restores them. If it stays and asks for a name that only the other series has, it "
        "raises an error."
    ),
    targets=["darts.timeseries"],
    symbols=["TimeSeries.prepend"],
    calls=["TimeSeries.prepend"],
    gates=[Gate(BACKPORTS, fixed="0.46")],
    upstream=["https://github.com/unit8co/darts/pull/3163"],
    reproducer=Reproducer(fails_with=["the components became"]),
    kind="silent",
)
