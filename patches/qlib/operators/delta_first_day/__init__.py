from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS
from ...data._fitted import LOADING_SYMBOLS
from ...data._fitted import TARGETS as FITTED
from .. import CALLS, SYMBOLS, TARGETS

PATCH = Patch(
    summary="Delta is NaN on the first day of every query, so it is always NaN when one day is served.",
    cause="Delta(x, N) looks back N - 1 days, and needs N. x - Ref(x, N), which it computes, has the value.",
    change=(
        "Looks as far back, or ahead, as Ref does. A model from without the patch keeps its empty columns of "
        "P(Delta(...))."
    ),
    workaround="An earlier start that you give for this may stay.",
    targets=[*TARGETS, *FITTED],
    symbols=["Delta.get_extended_window_size", *SYMBOLS, *LOADING_SYMBOLS],
    calls=["Delta", *CALLS],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=[r"the changes are"]),
    kind="silent",
    changes_weights=True,
)
