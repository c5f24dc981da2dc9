from compatshim import Gate, Patch, Symptom, Target

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "historical_forecasts of an untrained neural model crashes if the covariates start later or end sooner than"
        " the target."
    ),
    cause="Until it is fitted, the model says that it uses no covariates, so their dates don't limit the forecasts.",
    change="Limits the forecasts to the dates that the covariates allow, as for a trained model.",
    workaround="Delete the fit that you run first, or your trimming of the target. If they stay, they do no harm.",
    targets=["darts.utils.historical_forecasts.utils", Target("darts.models.forecasting.forecasting_model", "watch")],
    symbols=[
        "ForecastingModel.historical_forecasts",
        "darts.utils.historical_forecasts.utils._get_historical_forecastable_time_index",
    ],
    calls=[
        "TorchForecastingModel.historical_forecasts",
        "TorchForecastingModel.backtest",
        "TorchForecastingModel.gridsearch",
        "EnsembleModel.historical_forecasts",
        "EnsembleModel.backtest",
    ],
    gates=[Gate(BACKPORTS, fixed="0.29")],
    upstream=["https://github.com/unit8co/darts/pull/2329"],
    symptoms=[Symptom(r"Missing covariates; could not find past covariates in index", frames=["darts/utils/data/"])],
    kind="crash",
)
