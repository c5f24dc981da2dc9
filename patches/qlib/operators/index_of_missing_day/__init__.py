from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS
from ...data._fitted import LOADING_SYMBOLS
from ...data._fitted import TARGETS as FITTED
from .. import CALLS, SYMBOLS, TARGETS

PATCH = Patch(
    summary="IdxMax and IdxMin, and so Alpha158's IMAX, IMIN and IMXD, point at a suspended day.",
    cause="NumPy's argmax and argmin stop at the first NaN. That contradicts Max and Min, which skip it.",
    change=(
        "Gives the position of the largest or smallest value that is not missing. A model from without the patch "
        "keeps the old values."
    ),
    workaround="Retrain. An operator of your own that skips NaN may stay.",
    targets=[*TARGETS, *FITTED],
    symbols=["IdxMax._load_internal", "IdxMin._load_internal", *SYMBOLS, *LOADING_SYMBOLS],
    calls=["IdxMax", "IdxMin", "Alpha158", *CALLS],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=[r"the extremes are at"]),
    kind="silent",
    changes_weights=True,
)
