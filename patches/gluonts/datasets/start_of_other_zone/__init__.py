from compatshim import Gate, Patch, Reproducer

from ... import GLUONTS

PATCH = Patch(
    summary="In a ListDataset, equal instants in two time zones both get the local start of the first.",
    cause="Starts are converted through a cache, where such instants are one key. Alone, each keeps its local time.",
    change="Looks a start up by its local time.",
    workaround="Dropping the zones first may stay.",
    targets=["gluonts.dataset.common"],
    symbols=["gluonts.dataset.common._as_period"],
    calls=["ListDataset", "FileDataset"],
    gates=[Gate(GLUONTS)],
    reproducer=Reproducer(fails_with=["the series start on"]),
    kind="silent",
)
