from compatshim import Gate, Patch, Reproducer, Target

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "With multi_models=False, historical_forecasts starts late, and retrains without the first points of the "
        "series."
    ),
    cause=(
        "darts adds the extra history that such a model needs for a forecast to what it needs for training, and cuts "
        "the series to match."
    ),
    change=(
        "Starts where the model can first be trained, and trains it on all the history. Backtests without retraining "
        "are not touched."
    ),
    workaround="Nothing. Give a start to keep the times of an earlier backtest.",
    targets=["darts.utils.historical_forecasts.utils", Target("darts.models.forecasting.forecasting_model", "watch")],
    symbols=[
        "ForecastingModel.historical_forecasts",
        "darts.utils.historical_forecasts.utils._get_historical_forecastable_time_index",
        "darts.utils.historical_forecasts.utils._get_maximum_historical_forecastable_time_index",
    ],
    calls=[
        "RegressionModel.historical_forecasts",
        "RegressionModel.backtest",
        "RegressionModel.residuals",
        "RegressionModel.gridsearch",
    ],
    gates=[Gate(BACKPORTS, fixed="0.40")],
    upstream=["https://github.com/unit8co/darts/pull/2921"],
    reproducer=Reproducer(fails_with=["the backtest gives"]),
    kind="silent",
)
