from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="Two readers of a Cached dataset, such as FileDataset(cache=True), each miss some series.",
    cause="During the first pass they draw from one iterator, and neither looks at what the other has drawn.",
    change=(
        "Each reader keeps its own position, in a thread too, so forecasts and targets stay paired. After a reader's "
        "error, the next one reads on from there."
    ),
    workaround="Delete a pass that only fills the cache. If it stays, it does no harm.",
    targets=["gluonts.itertools"],
    symbols=["Cached.__iter__"],
    calls=["Cached.__iter__", "FileDataset", "make_evaluation_predictions"],
    gates=[Gate(BACKPORTS, since="0.14.2")],
    reproducer=Reproducer(fails_with=["the readers are out of step"]),
    kind="silent",
)
