from compatshim import Gate, Patch, Reproducer

from ... import DARTS
from ..._fitted import MODEL_SYMBOLS, MODELS

PATCH = Patch(
    summary=(
        "window_transform gives components each other's static covariates if they are listed in another order, and "
        "crashes if their number changes."
    ),
    cause="It keeps the rows in the order of the source. Selecting the same components by name moves their rows.",
    change="Gives each component of the result the row of the one that it was computed from.",
    workaround="Setting the result's static covariates yourself may stay. Delete code that only swaps its rows back.",
    targets=["darts.timeseries", *MODELS],
    symbols=["TimeSeries.window_transform", *MODEL_SYMBOLS],
    calls=["TimeSeries.window_transform", "WindowTransformer.transform"],
    gates=[Gate(DARTS)],
    reproducer=Reproducer(fails_with=["the sizes of b and a are"]),
    kind="silent",
    changes_features=True,
)
