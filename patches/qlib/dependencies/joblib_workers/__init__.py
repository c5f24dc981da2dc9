from compatshim import Gate, Patch, Symptom
from compatshim.kit.dependencies import JOBLIB

from ... import QLIB

PATCH = Patch(
    summary="Loading any market data fails: ParallelExt has no attribute '_backend_args'.",
    cause="joblib 1.5 renamed the private dict in which Qlib sets maxtasksperchild.",
    change="Gives Qlib's own subclass the old name for that dict.",
    workaround="Delete the pin joblib<1.5, or your own alias for _backend_args. Either works as before if it stays.",
    targets=["qlib.utils.paral"],
    symbols=["ParallelExt._backend_args"],
    calls=["D.features", "ParallelExt"],
    gates=[Gate(QLIB, fixed="0.9.7"), Gate(JOBLIB, since="1.5")],
    symptoms=[Symptom(r"'ParallelExt' object has no attribute '_backend_args'")],
    upstream=["https://github.com/microsoft/qlib/pull/1921"],
    kind="crash",
    for_dependencies=True,
)
