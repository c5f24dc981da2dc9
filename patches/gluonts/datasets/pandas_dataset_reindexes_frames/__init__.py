from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="Iterating a PandasDataset with timestamp= replaces the index of the caller's frames, and sorts them.",
    cause="It indexes and sorts each frame in place. A frame that has a PeriodIndex already is sorted too.",
    change="Hands it a shallow copy of each frame that it would change. The entries stay the same.",
    workaround=(
        "Delete the copies made for the dataset. If they stay, they do no harm. A script that uses the new index or "
        "order must set it itself."
    ),
    targets=["gluonts.dataset.pandas"],
    symbols=["StarMap.__iter__"],
    calls=["PandasDataset.__iter__", "PyTorchLightningEstimator.train", "PyTorchPredictor.predict"],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=["the frame was changed"]),
    kind="silent",
)
