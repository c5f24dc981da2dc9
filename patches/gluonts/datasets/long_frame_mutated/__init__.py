from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="PandasDataset.from_long_dataframe replaces the index of the caller's own frame.",
    cause="It puts the timestamps into the index of the frame that it was given.",
    change="Hands it a shallow copy. No data is copied.",
    workaround=(
        "Delete a copy() made for the call. If it stays, it does no harm. A script that goes on to use the replaced"
        " index must set that index itself."
    ),
    targets=["gluonts.dataset.pandas"],
    symbols=["PandasDataset.from_long_dataframe"],
    calls=["PandasDataset.from_long_dataframe"],
    gates=[Gate(BACKPORTS, fixed="0.17")],
    upstream=["https://github.com/awslabs/gluonts/issues/3263", "https://github.com/awslabs/gluonts/pull/3298"],
    reproducer=Reproducer(fails_with=["the frame lost its row numbers"]),
    kind="silent",
)
