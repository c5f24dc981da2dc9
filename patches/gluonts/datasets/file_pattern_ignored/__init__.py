from compatshim import Gate, Patch, Reproducer

from ... import GLUONTS

PATCH = Patch(
    summary='FileDataset(folder, pattern="train*") loads every file in the folder, the test files too.',
    cause="The pattern is handed down, and never applied.",
    change="Loads the files that match it.",
    workaround="A folder for each part may stay.",
    targets=["gluonts.dataset.common"],
    symbols=["gluonts.dataset.common._rglob"],
    calls=["FileDataset"],
    gates=[Gate(GLUONTS)],
    reproducer=Reproducer(fails_with=[r"it has loaded"]),
    kind="silent",
)
