from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="TopkDropoutStrategy(risk_degree=0.5) silently ends up almost fully invested, and ignores get_risk_degree.",
    cause=(
        "At each step it spends that share of its cash. Its documentation calls risk_degree a share of the total "
        "value, and get_risk_degree the way to time the market."
    ),
    change=(
        "With a risk_degree below 0.95, or another value from get_risk_degree, purchases stop at that share of the "
        "account. No more is sold than before. From the default of 0.95 up it stays a margin of cash, so Qlib's "
        "benchmarks keep their numbers."
    ),
    workaround=(
        "A subclass that sets risk_degree in its generate_trade_decision is left alone. Delete code that scales the "
        "orders down afterwards. If it stays, too little is bought."
    ),
    targets=["qlib.contrib.strategy.signal_strategy"],
    symbols=["TopkDropoutStrategy.__init__", "TopkDropoutStrategy.generate_trade_decision"],
    calls=["TopkDropoutStrategy.generate_trade_decision", "backtest", "backtest_daily", "PortAnaRecord.generate"],
    follows=["qlib.topk_exceeded"],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=[r"the invested share is"]),
    kind="silent",
    upstream=["https://github.com/microsoft/qlib/issues/612", "https://github.com/microsoft/qlib/issues/2276"],
)
