from compatshim import Gate, Patch, Reproducer, Target

from ... import BACKPORTS
from ..._fitted import LEARNER_SYMBOLS, LEARNERS

PATCH = Patch(
    summary=(
        "historical_forecasts and gridsearch of TFTModel and TiDEModel drop the series, the covariates and num_samples."
    ),
    cause=(
        "darts passes on only the arguments that predict names, and theirs names only n. Without retraining, each "
        "forecast then starts where the training series ends."
    ),
    change="Adds the names of predict's arguments to its signature.",
    workaround="Delete your own loop over predict. If it stays, it does no harm.",
    targets=[
        "darts.models.forecasting.tft_model",
        "darts.models.forecasting.tide_model",
        Target("darts.models.forecasting.forecasting_model", "watch"),
        Target("darts.utils.historical_forecasts.utils", "watch"),
        *LEARNERS,
    ],
    symbols=[
        "ForecastingModel._predict_wrapper",
        "TFTModel.predict",
        "TiDEModel.predict",
        "darts.utils.historical_forecasts.utils._historical_forecasts_sanitize_kwargs",
        *LEARNER_SYMBOLS,
    ],
    calls=[
        "TFTModel.historical_forecasts",
        "TFTModel.backtest",
        "TFTModel.gridsearch",
        "TiDEModel.historical_forecasts",
        "TiDEModel.backtest",
        "TiDEModel.gridsearch",
    ],
    gates=[Gate(BACKPORTS, fixed="0.27.1")],
    upstream=["https://github.com/unit8co/darts/pull/2103"],
    reproducer=Reproducer(fails_with=["the forecast for 10 is another"]),
    kind="silent",
    changes_features=True,
)
