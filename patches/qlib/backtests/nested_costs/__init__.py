from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="A NestedExecutor reports no cost and no turnover, unless its innermost executor makes a report too.",
    cause="The levels share their totals, and a trade adds to them only if the level that made it reports.",
    change="Adds every trade to the totals.",
    workaround="generate_portfolio_metrics=True on the inner executor may stay.",
    targets=["qlib.backtest.account"],
    symbols=["Account._update_state_from_order", "Account.update_portfolio_metrics"],
    calls=["NestedExecutor", "backtest", "PortAnaRecord.generate"],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=[r"the report has a cost of"]),
    kind="silent",
)
