from compatshim import Gate, Patch, Reproducer, Target

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "With static covariates but no target lags, historical_forecasts(last_points_only=False) loses its last "
        "forecast."
    ),
    cause=(
        "When its warnings are off, darts limits the features to the times of a target series from which it takes no "
        "lags."
    ),
    change="Ignores the times of that series, as darts does when its warnings are on.",
    workaround="Delete enable_optimization=False. If it stays, the backtest is only slower.",
    targets=[
        "darts.utils.data.tabularization",
        "darts.utils.data.tabularization.tabularization",
        Target("darts.models.forecasting.forecasting_model", "watch"),
    ],
    symbols=[
        "ForecastingModel.historical_forecasts",
        "darts.utils.data.tabularization._get_feature_times",
        "darts.utils.data.tabularization.tabularization._get_feature_times",
    ],
    calls=["RegressionModel.historical_forecasts", "RegressionModel.backtest", "RegressionModel.residuals"],
    gates=[Gate(BACKPORTS, since="0.31", fixed="0.40")],
    upstream=["https://github.com/unit8co/darts/pull/2921"],
    reproducer=Reproducer(needs=["darts.daily_steps"], fails_with=["the last forecast is for"]),
    kind="silent",
)
