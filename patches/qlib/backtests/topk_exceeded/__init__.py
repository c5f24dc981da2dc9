from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "TopkDropoutStrategy holds more than topk stocks once a price limit, a suspension or hold_thresh blocks a sale."
    ),
    cause=(
        "It buys one stock for each sale that it planned, made or not. Its documentation calls topk the number of "
        "stocks held."
    ),
    change="Buys only the best stocks that fit, and shares the same cash among them.",
    workaround="A subclass that trims the orders may stay.",
    targets=["qlib.contrib.strategy.signal_strategy"],
    symbols=["TopkDropoutStrategy.generate_trade_decision"],
    calls=["TopkDropoutStrategy.generate_trade_decision", "backtest", "backtest_daily", "PortAnaRecord.generate"],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=[r"the account holds"]),
    upstream=["https://github.com/microsoft/qlib/issues/809"],
    kind="silent",
)
