from compatshim import Gate, Patch, Reproducer, Target

from ... import BACKPORTS
from ...data._fitted import LOADING_SYMBOLS
from ...data._fitted import TARGETS as FITTED
from .. import CALLS, SYMBOLS, TARGETS

PATCH = Patch(
    summary=(
        "In an expression, the sum of two true conditions is 1, so a score such as (a > b) + (c > d) never reaches 2."
    ),
    cause=(
        "NumPy adds two truth values as a logical or. Add is documented as the sum, and gives 2 for the same "
        "conditions times 1."
    ),
    change=(
        "Counts the true conditions, and lets them be subtracted. And, Or, Not and Select take such a count as true "
        "unless it is 0, as before. A model from without the patch keeps the old values."
    ),
    workaround='A factor of 1 on each condition may stay. If you mean "or", write | in place of +.',
    targets=[*TARGETS, Target("qlib.contrib.ops.high_freq", "mend_select"), *FITTED],
    symbols=[
        *(f"{name}._load_internal" for name in ("Add", "Sub", "And", "Or", "Not", "Select")),
        *SYMBOLS,
        *LOADING_SYMBOLS,
    ],
    calls=["Add", "Sub", *CALLS],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=[r"the numbers of true conditions are"]),
    kind="silent",
    changes_weights=True,
)
