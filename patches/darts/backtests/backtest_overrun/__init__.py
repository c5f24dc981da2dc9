from compatshim import Gate, Patch, Reproducer, Target

from ... import BACKPORTS

PATCH = Patch(
    summary="A regression model without lag -1 makes historical_forecasts past the end of the series.",
    cause=(
        "With retrain=False, darts cuts the target as if its latest lag were -1, which leaves room for more forecasts."
    ),
    change="Cuts the target at its latest lag, so that the forecasts end where they do with enable_optimization=False.",
    workaround="Delete code that drops a fixed number of forecasts from the end. Cutting them by time does no harm.",
    targets=["darts.utils.historical_forecasts.utils", Target("darts.models.forecasting.forecasting_model", "watch")],
    symbols=[
        "ForecastingModel.historical_forecasts",
        "darts.utils.historical_forecasts.utils._get_historical_forecast_boundaries",
    ],
    calls=["RegressionModel.historical_forecasts", "RegressionModel.backtest", "RegressionModel.residuals"],
    gates=[Gate(BACKPORTS, fixed="0.34")],
    reproducer=Reproducer(fails_with=["the forecasts run on to"]),
    upstream=["https://github.com/unit8co/darts/pull/2715"],
    kind="silent",
)
