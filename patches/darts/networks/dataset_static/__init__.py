from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "After fit_from_dataset with static covariates, predict and historical_forecasts say that those are missing."
    ),
    cause="Only fit notes that the model uses static covariates, so they are left out of the data to forecast from.",
    change=(
        "Has uses_static_covariates answer from the sample that the network was built for. Saved models are mended too."
    ),
    workaround=(
        "Delete your assignment to _uses_static_covariates. If it stays, it does no harm, and nor does "
        "predict_from_dataset."
    ),
    targets=["darts.models.forecasting.torch_forecasting_model"],
    symbols=["TorchForecastingModel._verify_past_future_covariates", "TorchForecastingModel.uses_static_covariates"],
    calls=[
        "TorchForecastingModel.predict",
        "TorchForecastingModel.historical_forecasts",
        "TorchForecastingModel.backtest",
    ],
    gates=[Gate(BACKPORTS, fixed="0.37")],
    upstream=["https://github.com/unit8co/darts/pull/2860"],
    symptoms=[
        Symptom(
            r"This model has been trained with `static_covariates`; some `static_covariates` of matching",
            frames=["darts/models/forecasting/torch_forecasting_model.py"],
        )
    ],
    kind="crash",
)
