from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS
from ...data._fitted import LOADING_SYMBOLS
from ...data._fitted import TARGETS as FITTED
from .. import CALLS, SYMBOLS, TARGETS

PATCH = Patch(
    summary="The operator WMA is divided by the length of its window, so the WMA of a constant 10 is not 10.",
    cause=(
        "It takes the mean of terms whose weights already sum to 1. That contradicts the definition of a weighted mean."
    ),
    change=(
        "Gives the weighted mean of the values in the window that are not missing. A model from without the patch "
        "keeps the old values."
    ),
    workaround=(
        "Delete the factor by which you multiply WMA, as in WMA($close, 5) * 5. If it stays, the result is too large."
    ),
    targets=[*TARGETS, *FITTED],
    symbols=["WMA._load_internal", *SYMBOLS, *LOADING_SYMBOLS],
    calls=["WMA", *CALLS],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=[r"the WMA of 10 is"]),
    kind="silent",
    changes_weights=True,
)
