from compatshim import Gate, Patch, Reproducer, Target

from ... import BACKPORTS
from ...data._fitted import LOADING_SYMBOLS
from ...data._fitted import TARGETS as FITTED
from .. import CALLS, SYMBOLS, TARGETS

PATCH = Patch(
    summary="Two TResample, DayCumsum, Cut or Rolling fields that differ in some arguments silently share one value.",
    cause=(
        "The cache in memory goes by an operator's text, which leaves those arguments out. Each field alone has its "
        "own value."
    ),
    change=(
        "Puts the arguments into the text. Where two fields would have shared a value, a handler and a model that is "
        "fitted on it load only with the patch, and an older model is stopped."
    ),
    workaround='Delete your own __str__, or the call of H["f"].clear() between queries. Either may stay.',
    targets=[*TARGETS, Target("qlib.contrib.ops.high_freq", "mend_high_freq"), *FITTED],
    symbols=[*(f"{name}.__str__" for name in ("TResample", "Rolling", "DayCumsum", "Cut")), *SYMBOLS, *LOADING_SYMBOLS],
    calls=["TResample", "DayCumsum", "Cut", "Rolling", *CALLS],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=[r"the last day's values are"]),
    kind="silent",
    changes_weights=True,
)
