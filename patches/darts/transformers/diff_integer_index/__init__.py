from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="Diff crashes on a series whose integer index does not start at 0 with a step of 1.",
    cause="To drop the first rows, it passes their number to a method that takes a label.",
    change="Drops those rows by position.",
    workaround="Delete the resetting of the index. If it stays, it does no harm.",
    targets=["darts.dataprocessing.transformers.diff"],
    symbols=["Diff.ts_transform"],
    calls=["Diff.transform", "Diff.fit_transform"],
    gates=[Gate(BACKPORTS, fixed="0.48")],
    symptoms=[
        Symptom(
            r"should be a valid index in series|not a valid index for this series",
            frames=["darts/dataprocessing/transformers/diff.py"],
        )
    ],
    kind="crash",
)
