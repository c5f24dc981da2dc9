from compatshim import Gate, Patch, Reproducer, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "SBBStrategyEMA and ACStrategy crash if instruments is a list or None. 0.9.7 mends only SBBStrategyEMA's list."
    ),
    cause="They don't store a list, and for None they store a market's name where its description belongs.",
    change="Stores the list, and takes None for the market of all stocks.",
    workaround="Delete the line that sets the strategy's instruments attribute. If it stays, its value is used.",
    targets=["qlib.contrib.strategy.rule_strategy"],
    symbols=[
        "ACStrategy.__init__",
        "ACStrategy._reset_signal",
        "SBBStrategyEMA.__init__",
        "SBBStrategyEMA._reset_signal",
    ],
    calls=["SBBStrategyEMA", "ACStrategy"],
    gates=[Gate(BACKPORTS)],
    symptoms=[
        Symptom(r"'(SBBStrategyEMA|ACStrategy)' object has no attribute 'instruments'"),
        Symptom(r"Unsupported input type for param `instrument`", frames=["qlib/contrib/strategy/rule_strategy.py"]),
    ],
    reproducer=Reproducer(needs=["qlib.joblib_workers"]),
    kind="crash",
    upstream=["https://github.com/microsoft/qlib/pull/1677"],
)
