from compatshim import Gate, Patch, Reproducer, Symptom, Target

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "A backtest whose account starts with stocks silently reports their worth as its first return. In 0.9.7, "
        "stocks that have no price fail with a KeyError in Position.fill_stock_value."
    ),
    cause=(
        "The first bar is measured against the cash alone. 0.9.7 files the latest closes by stock and day, and looks "
        "them up by stock."
    ),
    change=(
        "Measures the first bar's return, turnover and cost against the cash and the stocks. Files the closes by stock."
    ),
    workaround=(
        "Delete code that corrects the report's first row, which is now right. Prices that you looked up for the "
        "account yourself are used if they stay."
    ),
    targets=["qlib.backtest.position", Target("qlib.backtest.account", "mend_account")],
    symbols=[
        "Account.reset_report",
        "Account.update_portfolio_metrics",
        "Position.fill_stock_value",
        "qlib.backtest.position.D",
    ],
    calls=["backtest", "backtest_daily", "PortAnaRecord.generate", "Position.fill_stock_value"],
    gates=[Gate(BACKPORTS)],
    symptoms=[Symptom(r"KeyError: '\w", frames=["in fill_stock_value"])],
    reproducer=Reproducer(needs=["qlib.joblib_workers"], fails_with=["the first return is"]),
    kind="silent",
)
