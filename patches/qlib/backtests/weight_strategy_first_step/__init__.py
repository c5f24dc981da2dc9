from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="With the default order generator, a weight strategy silently buys nothing in a backtest's first step.",
    cause=(
        "It sizes orders by the close of the step before, which the exchange has not loaded, so every stock looks "
        "suspended. With an earlier start_time for the exchange, it buys."
    ),
    change=(
        "Where a purchase was missed, sizes the step's orders and values the starting holdings by that close, as in "
        "any later step. An exchange with its own get_quote_from_qlib is left alone."
    ),
    workaround=(
        "An earlier start_time in exchange_kwargs may stay. If you start the backtest itself a step early, delete "
        "that, or it trades a step early."
    ),
    targets=["qlib.contrib.strategy.order_generator"],
    symbols=["OrderGenWOInteract.generate_order_list_from_target_weight_position"],
    calls=["WeightStrategyBase.generate_trade_decision", "EnhancedIndexingStrategy", "backtest", "backtest_daily"],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=[r"after the first step it holds"]),
    kind="silent",
)
