from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="TopkDropoutStrategy silently ignores a get_risk_degree of your own, and so never times the market.",
    cause=(
        "It sizes its purchases by the attribute risk_degree alone. Qlib documents the method as the way to time the "
        "market, and its weight strategies call it."
    ),
    change=(
        "Stops with an error at the first step where the two differ. The strategy has no rule for selling down to a "
        "share of the account, so it can't do what the method asks."
    ),
    workaround="A subclass with its own generate_trade_decision is left alone, since it may apply the value itself.",
    targets=["qlib.contrib.strategy.signal_strategy"],
    symbols=["TopkDropoutStrategy.generate_trade_decision"],
    calls=["TopkDropoutStrategy.generate_trade_decision", "backtest", "backtest_daily", "PortAnaRecord.generate"],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=[r"the stocks are worth"]),
    kind="silent",
    upstream=["https://github.com/microsoft/qlib/issues/2276"],
)
