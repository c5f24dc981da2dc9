from compatshim import Gate, Patch, Symptom, Target

from ... import BACKPORTS

_IN_A_BACKTEST = ["darts/utils/utils.py"]
"""It wraps historical_forecasts. A plain fit, or an ensemble's, does not pass through it."""

PATCH = Patch(
    summary=(
        "With output_chunk_shift, historical_forecasts retrains too early: it crashes, or trains on less than "
        "train_length."
    ),
    cause=(
        "darts leaves the shift out when it works out how much history the first training sample needs. Without a "
        "shift, the same errors have another cause, such as a series that is too short."
    ),
    change=(
        "Moves the first time at which a model can be trained later by the shift. A backtest that began with too "
        "little history loses those first forecasts."
    ),
    workaround="Nothing. A start that leaves enough history works as before.",
    targets=["darts.utils.historical_forecasts.utils", Target("darts.models.forecasting.forecasting_model", "watch")],
    symbols=[
        "ForecastingModel.historical_forecasts",
        "darts.utils.historical_forecasts.utils._get_historical_forecastable_time_index",
    ],
    calls=[
        "ForecastingModel.historical_forecasts",
        "ForecastingModel.backtest",
        "ForecastingModel.residuals",
        "ForecastingModel.gridsearch",
    ],
    gates=[Gate(BACKPORTS, since="0.28", fixed="0.37")],
    upstream=["https://github.com/unit8co/darts/pull/2869"],
    symptoms=[
        Symptom(
            r"Specified series do not share any common times for which features can be created",
            frames=_IN_A_BACKTEST,
        ),
        Symptom(
            r"The train dataset does not contain even one training sample",
            frames=_IN_A_BACKTEST,
        ),
        Symptom(
            r"The input `series` are too short to extract even a single sample",
            frames=_IN_A_BACKTEST,
        ),
    ],
    kind="crash",
)
