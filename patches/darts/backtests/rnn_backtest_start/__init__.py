from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "historical_forecasts and backtest of RNNModel crash when they retrain, unless start or train_length is "
        "late enough."
    ),
    cause=(
        "The first forecast is placed after input_chunk_length points, but training needs training_length of them. "
        "With another model, the same error has another cause, such as a series that is too short."
    ),
    change="Places it where there are enough points to train on, also for an ensemble that trains an RNNModel.",
    workaround="Delete the start that you pass. If it stays, it does no harm.",
    targets=["darts.utils.historical_forecasts.utils", "darts.models.forecasting.forecasting_model"],
    symbols=[
        "ForecastingModel._training_sample_time_index_length",
        "ForecastingModel.historical_forecasts",
        "darts.utils.historical_forecasts.utils._get_historical_forecastable_time_index",
    ],
    calls=[
        "RNNModel.historical_forecasts",
        "RNNModel.backtest",
        "RNNModel.gridsearch",
        "EnsembleModel.historical_forecasts",
        "EnsembleModel.backtest",
    ],
    gates=[Gate(BACKPORTS, fixed="0.29")],
    upstream=["https://github.com/unit8co/darts/pull/2329"],
    symptoms=[
        Symptom(
            r"The train dataset does not contain even one training sample",
            frames=["darts/utils/utils.py"],  # it wraps historical_forecasts, and no fit
        )
    ],
    kind="crash",
)
