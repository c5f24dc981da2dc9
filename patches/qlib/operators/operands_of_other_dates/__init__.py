from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS
from .. import CALLS

PATCH = Patch(
    summary=(
        "Corr, If and the comparisons crash on operands with different dates, such as a newly listed stock and an "
        "index."
    ),
    cause="They pair the values by position. Cov and subtraction pair the same operands by date.",
    change="Pairs them by date. A date that one operand lacks counts as missing.",
    workaround="Rows of NaN that you add before a stock's listing may stay.",
    targets=["qlib.data.ops"],
    symbols=[
        "Corr._load_internal",
        "If._load_internal",
        "Gt._load_internal",
        "Ge._load_internal",
        "Lt._load_internal",
        "Le._load_internal",
        "Eq._load_internal",
        "Ne._load_internal",
    ],
    calls=["Corr", "If", "ChangeInstrument", "Mask", *CALLS],
    gates=[Gate(BACKPORTS)],
    symptoms=[
        Symptom(
            r"operands could not be broadcast together|Can only compare identically-labeled",
            frames=["qlib/data/ops.py"],
        )
    ],
    kind="crash",
)
