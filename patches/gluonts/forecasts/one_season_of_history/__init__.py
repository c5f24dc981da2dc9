from compatshim import Gate, Patch, Reproducer

from ... import GLUONTS

PATCH = Patch(
    summary="With exactly one season of history, evaluate_model's MASE and MSIS are NaN, or leave the series out.",
    cause=(
        "No step has one a season before it, so it takes the mean of nothing. With less history, and in Evaluator, "
        "the lag falls back to 1."
    ),
    change="Falls back to 1 there too.",
    workaround="A seasonality of your own may stay.",
    targets=["gluonts.ev.ts_stats"],
    symbols=["gluonts.ev.ts_stats.seasonal_error"],
    calls=["evaluate_model", "evaluate_forecasts", "seasonal_error"],
    gates=[Gate(GLUONTS)],
    reproducer=Reproducer(fails_with=[r"the seasonal error is"]),
    kind="silent",
)
