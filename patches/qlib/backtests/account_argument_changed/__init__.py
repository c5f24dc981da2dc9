from compatshim import Gate, Patch, Reproducer, Target

from ... import BACKPORTS

PATCH = Patch(
    summary="A backtest rewrites the dict of starting holdings, so a second one starts from the first one's end.",
    cause="It takes the cash out of the caller's dict, and trades in the dicts of the stocks.",
    change="Works on a copy.",
    workaround=(
        "A copy of your own may stay. Read the final holdings from the positions that the backtest returns, not from "
        "your dict."
    ),
    targets=["qlib.backtest", Target("qlib.backtest.position", "copy_holdings")],
    symbols=["qlib.backtest.create_account_instance", "Position.__init__"],
    calls=["backtest", "backtest_daily", "PortAnaRecord.generate", "Account", "Position"],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=[r"the holdings became"]),
    kind="silent",
    cannot_tell="Whether the script reads its dict again is not known.",
)
