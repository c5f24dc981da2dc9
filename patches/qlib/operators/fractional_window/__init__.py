from compatshim import Gate, Patch, Reproducer, Target

from ... import BACKPORTS
from .. import CACHE_SYMBOLS, CALLS

PATCH = Patch(
    summary="With a window between 0 and 1, Std, Var, Sum, Max, Min, Med and Count silently give an exponential mean.",
    cause="Their base class takes such a window for a decay factor, and then takes the mean whatever the operator is.",
    change=(
        "Stops with an error, since Qlib documents only whole windows for them. Mean and EMA still take a decay factor."
    ),
    workaround=(
        "For a model that was trained on such a field, write Mean in place of the operator. That gives the same values."
    ),
    targets=["qlib.data.ops", Target("qlib.data.cache", "follow")],
    symbols=["Rolling._load_internal", *CACHE_SYMBOLS],
    calls=["Std", "Var", "Sum", "Max", "Min", "Med", "Count", *CALLS],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=[r"the deviation of a constant is"]),
    kind="silent",
)
