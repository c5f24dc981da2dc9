from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "TSDataSampler[day, stock] returns the window of the next stock in the alphabet if it doesn't have that one."
    ),
    cause="It searches the sorted names, and doesn't check what it found. Its documentation likens it to df.loc.",
    change="Raises KeyError.",
    workaround="A check of your own may stay.",
    targets=["qlib.data.dataset"],
    symbols=["TSDataSampler._get_row_col"],
    calls=["TSDataSampler.__getitem__"],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=[r"B has the window"]),
    kind="silent",
)
