from compatshim import Gate, Patch, Reproducer, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="SoftTopkStrategy can't be built.",
    cause="It passes six arguments by position to a base class that takes them only by name.",
    change=(
        "Passes them by name. Freed weight goes to the best stocks first, not in the order of a set, which varies "
        "between runs. Of a frame of scores it takes the first column."
    ),
    workaround="Delete your own constructor. If it stays, it is used.",
    targets=["qlib.contrib.strategy.cost_control"],
    symbols=["SoftTopkStrategy.generate_target_weight_position", "WeightStrategyBase.__init__"],
    calls=["SoftTopkStrategy", "SoftTopkStrategy.generate_target_weight_position"],
    gates=[Gate(BACKPORTS)],
    symptoms=[
        Symptom(r"__init__\(\) takes 1 positional argument but 7 ", frames=["qlib/contrib/strategy/cost_control.py"])
    ],
    reproducer=Reproducer(needs=["qlib.joblib_workers"]),
    kind="crash",
    upstream=["https://github.com/microsoft/qlib/pull/2077"],
)
