from compatshim import Gate, Patch, Reproducer, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "A regression model without lag -1, backtested beyond its output chunk, is fed NaN for known values near the "
        "end."
    ),
    cause=(
        "The fast backtest cuts the series at the latest lag of the last origin, and pads it with NaN. predict from "
        "the same origin has the values. Estimators that accept NaN give no error."
    ),
    change="Puts the known values back.",
    workaround="Delete enable_optimization=False. If it stays, the backtest is only slower.",
    targets=["darts.utils.historical_forecasts.optimized_historical_forecasts_regression"],
    symbols=["darts.utils.historical_forecasts.optimized_historical_forecasts_regression.*"],
    calls=["SKLearnModel.historical_forecasts", "SKLearnModel.backtest", "SKLearnModel.residuals"],
    gates=[Gate(BACKPORTS, since="0.40")],
    symptoms=[Symptom(r"Input X contains NaN", frames=["optimized_historical_forecasts_regression.py"])],
    reproducer=Reproducer(fails_with=[r"Input X contains NaN"]),
    kind="silent",
)
