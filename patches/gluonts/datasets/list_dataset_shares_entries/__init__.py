from compatshim import Gate, Patch, Reproducer

from ... import GLUONTS

PATCH = Patch(
    summary=(
        "A second ListDataset over the same dicts, with another frequency, changes the dates of the first, and can "
        "start late itself."
    ),
    cause=(
        "It writes each start into the caller's dict as a period, and the second converts that period again. Over "
        "fresh dicts each has the start that was given."
    ),
    change=(
        "Copies a dict that an earlier ListDataset has read, if its period would change, and converts the start that "
        "was first given. Other dicts are rewritten and shared as before, which the documentation allows and scripts "
        "rely on."
    ),
    workaround="Copies of your own may stay.",
    targets=["gluonts.dataset.common"],
    symbols=["gluonts.dataset.common.ListDataset"],
    calls=["ListDataset"],
    gates=[Gate(GLUONTS)],
    reproducer=Reproducer(fails_with=["the datasets start at"]),
    kind="silent",
)
