from compatshim import Gate, Patch, Reproducer, Symptom

from .. import BACKPORTS

PATCH = Patch(
    summary=(
        "A backtest whose account starts with stocks that have no price fails with a KeyError in "
        "Position.fill_stock_value."
    ),
    cause="It files the latest closes by stock and day, and looks them up by stock.",
    change="Files them by stock.",
    workaround="Delete the prices that you looked up for the account yourself. If they stay, they are used.",
    targets=["qlib.backtest.position"],
    gates=[Gate(BACKPORTS, since="0.9.7")],
    symptoms=[Symptom(r"KeyError: '\w", frames=["in fill_stock_value"])],
    reproducer=Reproducer(needs=["qlib.joblib_workers"]),
    kind="crash",
)
