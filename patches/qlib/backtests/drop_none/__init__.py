from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="TopkDropoutStrategy with n_drop=0 silently sells all of its stocks on every other day.",
    cause="It takes the worst n stocks as the slice [-n:], which for 0 is all of them.",
    change=(
        "Sells nothing if n_drop is 0, and buys only up to topk. topk=0 still sells everything. For "
        "only_tradable=True, see qlib.drop_none_tradable."
    ),
    workaround="Delete the very large hold_thresh that kept your stocks. If it stays, it does no harm.",
    targets=["qlib.contrib.strategy.signal_strategy"],
    symbols=["TopkDropoutStrategy.generate_trade_decision"],
    calls=["TopkDropoutStrategy.generate_trade_decision", "backtest", "backtest_daily", "PortAnaRecord.generate"],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(needs=["qlib.joblib_workers"], fails_with=["the stock was sold"]),
    kind="silent",
)
