from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "With settle_type=\"cash\", a report's cash silently lacks the step's sales, so cash and value don't add up to "
        "account."
    ),
    cause=(
        "The step is recorded just before it is settled. The report's documentation calls account the cash and the "
        "stocks together."
    ),
    change="The column includes that money. Trades and returns stay as they were.",
    workaround="Delete code that adds a position's cash_delay to the column. If it stays, that money counts twice.",
    targets=["qlib.backtest.account"],
    symbols=["Account.update_portfolio_metrics"],
    calls=["backtest", "backtest_daily", "PortAnaRecord.generate"],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=[r"the report lacks"]),
    kind="silent",
)
