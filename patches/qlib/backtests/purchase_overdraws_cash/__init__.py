from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="A purchase that is cut down to the cash can leave the cash negative.",
    cause="The amount is rounded up afterwards, if it is within a tenth of a share of the next unit.",
    change="Buys one unit less.",
    workaround="A margin of cash that you keep may stay.",
    targets=["qlib.backtest.exchange"],
    symbols=["Exchange._calc_trade_info_by_order"],
    calls=["Exchange.deal_order", "backtest", "backtest_daily", "PortAnaRecord.generate"],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=[r"the cash is"]),
    kind="silent",
)
