from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary='With pa_config={"base_price": "vwap"}, the price advantage is silently measured against the TWAP.',
    cause="The executor documents that key, and the report reads only agg.",
    change="Takes base_price for agg, unless agg is given.",
    workaround="agg may stay.",
    targets=["qlib.backtest.report"],
    symbols=["Indicator._get_base_vol_pri"],
    calls=["NestedExecutor", "backtest"],
    gates=[Gate(BACKPORTS)],
    reproducer=Reproducer(fails_with=[r"the price advantage is"]),
    kind="silent",
)
