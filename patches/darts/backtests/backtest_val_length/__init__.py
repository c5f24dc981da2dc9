from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="ForecastingModel.backtest ignores val_length, so its models train without a validation set.",
    cause="It does not hand the argument on to historical_forecasts.",
    change=(
        "Hands it on, so the earliest forecast comes val_length steps later. One that is shorter than the model's "
        "output raises an error. It has no effect with retrain=False, with a val_series in fit_kwargs, or on an "
        "ensemble with a local model that must be trained up to each forecast."
    ),
    workaround="Nothing. Forecasts that you compute first and pass in are used as before.",
    targets=["darts.models.forecasting.forecasting_model"],
    symbols=[
        "ForecastingModel.backtest",
        "ForecastingModel.historical_forecasts",
        "darts.models.forecasting.forecasting_model._get_historical_forecasts_setup",
    ],
    calls=["ForecastingModel.backtest"],
    gates=[Gate(BACKPORTS, since="0.38", fixed="0.48.1")],
    reproducer=Reproducer(fails_with=["val_length was ignored"]),
    kind="silent",
)
