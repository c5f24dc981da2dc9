from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS
from .. import CALLS, SYMBOLS, TARGETS

PATCH = Patch(
    summary="After one infinite value, Slope, Rsquare and Resi are NaN on all later days of a stock.",
    cause="Their running sums skip only NaN. A query that starts later has the values, and Mean and Std recover.",
    change="Counts an infinite value as missing, as the other rolling operators do.",
    workaround="Code that replaces infinite values first may stay.",
    targets=TARGETS,
    symbols=["Slope._load_internal", "Rsquare._load_internal", "Resi._load_internal", *SYMBOLS],
    calls=["Slope", "Rsquare", "Resi", *CALLS],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=[r"the last slope is"]),
    kind="silent",
)
