from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        'A pair of deal prices such as ("open", "close") fails, though the documentation lets each leave out its $.'
    ),
    cause="The exchange adds the $ only to a single price.",
    change="Adds it to each price of a pair that starts with a bare name.",
    workaround="A $ that you add may stay.",
    targets=["qlib.backtest.exchange"],
    symbols=["Exchange.__init__"],
    calls=["Exchange", "get_exchange", "backtest", "backtest_daily"],
    gates=[Gate(BACKPORTS)],
    symptoms=[
        Symptom(
            r"has no attribute 'get_extended_window_size'|name '\w+' is not defined", frames=["in get_quote_from_qlib"]
        )
    ],
    kind="crash",
)
