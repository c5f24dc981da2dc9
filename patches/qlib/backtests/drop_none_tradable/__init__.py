from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="TopkDropoutStrategy with n_drop=0 and only_tradable=True can still replace one stock a day.",
    cause="It takes a tradable stock before it checks whether it has enough, so asking for none gives one.",
    change="Sells nothing if n_drop is 0, and buys only up to topk. A strategy with topk=0 is left as it is.",
    workaround="Delete the very large hold_thresh that kept your stocks. If it stays, it does no harm.",
    targets=["qlib.contrib.strategy.signal_strategy"],
    symbols=["TopkDropoutStrategy.generate_trade_decision"],
    calls=["TopkDropoutStrategy.generate_trade_decision", "backtest", "backtest_daily", "PortAnaRecord.generate"],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(needs=["qlib.joblib_workers"], fails_with=["the stock was replaced"]),
    kind="silent",
)
