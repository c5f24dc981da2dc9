from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS
from ...data._fitted import LOADING_SYMBOLS
from ...data._fitted import TARGETS as FITTED
from .. import CALLS, SYMBOLS, TARGETS

PATCH = Patch(
    summary="EMA(x, 0) counts a suspended day as a value of 0.",
    cause="It makes the weights sum to 1 before it drops the missing days. Mean(x, 0) and EMA(x, N) skip them.",
    change=(
        "Gives the weighted mean of the days that are not missing. A model from without the patch keeps the old values."
    ),
    workaround="Retrain.",
    targets=[*TARGETS, *FITTED],
    symbols=["EMA._load_internal", *SYMBOLS, *LOADING_SYMBOLS],
    calls=["EMA", *CALLS],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=[r"the EMA of 10 is"]),
    kind="silent",
    changes_weights=True,
)
