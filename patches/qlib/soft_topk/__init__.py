from compatshim import Gate, Patch, Reproducer, Symptom

from .. import BACKPORTS

PATCH = Patch(
    summary="SoftTopkStrategy can't be built.",
    cause="It passes six arguments by position to a base class that takes them only by name.",
    change="Passes them by name. The strategy's own way of sharing out weights stays.",
    workaround="Delete your own constructor. If it stays, it is used.",
    targets=["qlib.contrib.strategy.cost_control"],
    gates=[Gate(BACKPORTS)],
    symptoms=[
        Symptom(r"__init__\(\) takes 1 positional argument but 7 ", frames=["qlib/contrib/strategy/cost_control.py"])
    ],
    reproducer=Reproducer(needs=["qlib.joblib_workers"]),
    kind="crash",
    upstream=["https://github.com/microsoft/qlib/pull/2077"],
)
