from compatshim import Gate, Patch, Symptom, Target

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "With target lags by component, a regression model's historical_forecasts(retrain=False) ends in KeyError: -1."
    ),
    cause="darts takes the last item of the lags, and they are a dictionary.",
    change="Has it read the latest lag of all the components.",
    workaround="Delete enable_optimization=False. If it stays, the backtest is only slower.",
    targets=["darts.utils.historical_forecasts.utils", Target("darts.models.forecasting.forecasting_model", "watch")],
    symbols=[
        "ForecastingModel.historical_forecasts",
        "darts.utils.historical_forecasts.utils._get_historical_forecast_boundaries",
    ],
    calls=["RegressionModel.historical_forecasts", "RegressionModel.backtest", "RegressionModel.residuals"],
    gates=[Gate(BACKPORTS, since="0.34", fixed="0.40")],
    upstream=["https://github.com/unit8co/darts/pull/2921"],
    symptoms=[Symptom(r"KeyError: -1", frames=["darts/utils/historical_forecasts/utils.py"])],
    kind="crash",
)
