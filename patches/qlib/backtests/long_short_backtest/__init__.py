from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="Every call of long_short_backtest fails.",
    cause="It calls the exchange with arguments that Qlib has since removed.",
    change=(
        "Computes the three documented series: the returns of the best and of the worst stocks that can be traded, "
        "each against the mean of all that are not suspended, and their sum. Qlib's formula has no costs, so an "
        "open_cost or a close_cost is refused."
    ),
    workaround="Your own copy of the function may stay.",
    targets=["qlib.contrib.evaluate"],
    symbols=["qlib.contrib.evaluate.long_short_backtest"],
    calls=["long_short_backtest"],
    gates=[Gate(BACKPORTS)],
    symptoms=[Symptom(r"Get Unexpected arguments", frames=["in long_short_backtest"])],
    kind="crash",
)
