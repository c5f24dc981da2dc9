from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS
from ...data._fitted import LOADING_SYMBOLS
from ...data._fitted import TARGETS as FITTED
from .. import CALLS, SYMBOLS, TARGETS

PATCH = Patch(
    summary=(
        "EMA, and so MACD, depends on the day at which the query starts. A model that serves one day gets other inputs."
    ),
    cause=(
        "EMA(x, N) looks back N - 1 days, which cuts off about 13% of its weight. The same average as EMA(x, 2 / (N + "
        "1)) does not."
    ),
    change=(
        "Looks back until the weights have fallen to a millionth, as that form does. A model from without the patch "
        "keeps the old values."
    ),
    workaround="Retrain. An earlier start that you give for warming up may stay.",
    targets=[*TARGETS, *FITTED],
    symbols=["EMA.get_extended_window_size", *SYMBOLS, *LOADING_SYMBOLS],
    calls=["EMA", *CALLS],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=[r"the EMA of the last day is"]),
    kind="silent",
    changes_weights=True,
)
