from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "With OrderGenWInteract, as in SoftTopkStrategy, one suspended holding makes the account NaN from that day on."
    ),
    cause=(
        "It values the stock at that day's price, which is NaN. Its documentation says that such a stock is left as "
        "it is."
    ),
    change="Values the stock at the last price that the account has for it.",
    workaround="Delete code that fills the prices of suspended days. If it stays, such a stock is traded.",
    targets=["qlib.contrib.strategy.order_generator"],
    symbols=["OrderGenWInteract.generate_order_list_from_target_weight_position"],
    calls=["OrderGenWInteract", "SoftTopkStrategy", "backtest", "backtest_daily", "PortAnaRecord.generate"],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=[r"the account is worth"]),
    kind="silent",
)
