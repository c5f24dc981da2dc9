from compatshim import Gate, Patch, Symptom

from ... import DARTS

PATCH = Patch(
    summary=(
        "drop_columns crashes on static covariates: up to 0.35 on a row for each component, and later on one row for "
        "all, as from_group_dataframe makes."
    ),
    cause="It first kept all rows, and now picks one for each component that stays.",
    change="Keeps the rows that belong to the components that stay.",
    workaround="Selecting the other columns may stay.",
    targets=["darts.timeseries"],
    symbols=["TimeSeries.drop_columns"],
    calls=["TimeSeries.drop_columns"],
    gates=[Gate(DARTS)],
    symptoms=[
        Symptom(r"positional indexers are out-of-bounds|the number of rows must match", frames=["in drop_columns"])
    ],
    kind="crash",
)
