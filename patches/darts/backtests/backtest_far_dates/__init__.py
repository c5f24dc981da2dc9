from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="A regression model's historical_forecasts with last_points_only=False can end in OutOfBoundsDatetime.",
    cause="darts builds forecast_horizon times as many dates as it needs, and those can pass the year 2262.",
    change="Builds only the dates that the forecasts have.",
    workaround="Delete enable_optimization=False. If it stays, it only costs time.",
    targets=["darts.utils.historical_forecasts.optimized_historical_forecasts_regression"],
    symbols=[
        "darts.utils.historical_forecasts.optimized_historical_forecasts_regression._optimized_historical_forecasts_all_points",
        "darts.utils.historical_forecasts.optimized_historical_forecasts_regression.generate_index",
    ],
    calls=["RegressionModel.historical_forecasts", "RegressionModel.backtest", "RegressionModel.residuals"],
    gates=[Gate(BACKPORTS, fixed="0.32")],
    symptoms=[
        Symptom(r"OutOfBoundsDatetime", frames=["historical_forecasts/optimized_historical_forecasts_regression.py"])
    ],
    upstream=["https://github.com/unit8co/darts/pull/2623"],
    kind="crash",
)
