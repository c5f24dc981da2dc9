from compatshim import Gate, Patch, Reproducer

from ... import DARTS

PATCH = Patch(
    summary="fill_missing_values turns the samples of a stochastic series into components, or crashes on them.",
    cause=(
        "It rebuilds the series from a table with a column for each sample. Its documentation promises the same "
        "series with its gaps filled."
    ),
    change="Fills each sample, and keeps the series' shape.",
    workaround="Filling each sample apart may stay. Delete code that folds the components back into samples.",
    targets=["darts.utils.missing_values"],
    symbols=["darts.utils.missing_values.fill_missing_values"],
    calls=["fill_missing_values", "MissingValuesFiller.transform"],
    gates=[Gate(DARTS)],
    reproducer=Reproducer(fails_with=["the filled series has the shape"]),
    kind="silent",
)
