from compatshim import Gate, Patch, Reproducer

from ... import GLUONTS

PATCH = Patch(
    summary=(
        "A MultivariateGrouper that is used again pads the data with invented means, up to the dates of what it "
        "grouped before."
    ),
    cause="It never forgets the first and last date. Its documentation aligns the series to the dates of the dataset.",
    change="Takes the dates from the dataset at hand.",
    workaround="A grouper for each dataset may stay.",
    targets=["gluonts.dataset.multivariate_grouper"],
    symbols=["MultivariateGrouper._preprocess"],
    calls=["MultivariateGrouper.__call__"],
    gates=[Gate(GLUONTS)],
    reproducer=Reproducer(fails_with=[r"five steps became"]),
    kind="silent",
)
