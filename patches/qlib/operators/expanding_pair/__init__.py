from compatshim import Gate, Patch, Symptom, Target

from ... import BACKPORTS

PATCH = Patch(
    summary="Corr and Cov fail with a window of 0, which is Qlib's way to ask for an expanding one.",
    cause="They ask to look back minus infinity days, and Corr then takes a rolling deviation over no days.",
    change="They expand from the query's first day, as Qlib's other operators do.",
    workaround="A long window in place of 0 may stay.",
    targets=["qlib.data.ops", Target("qlib.data.data", "mend_query")],
    symbols=["Corr._load_internal", "PairRolling.get_extended_window_size", "LocalExpressionProvider.expression"],
    calls=["Corr", "Cov", "D.features"],
    gates=[Gate(BACKPORTS)],
    symptoms=[
        Symptom(r"Invalid index range: inf "),
        Symptom(r"min_periods 1 must be <= window 0", frames=["qlib/data/ops.py"]),
    ],
    kind="crash",
)
