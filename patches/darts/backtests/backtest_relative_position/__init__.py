from compatshim import Gate, Patch, Reproducer

from ... import DARTS
from ..._fitted import LEARNER_SYMBOLS, LEARNERS

PATCH = Patch(
    summary="With a position encoder, a backtest without retraining depends on how much data follows each forecast.",
    cause=(
        "The fast backtest counts positions from the end of the whole series. predict, and the encoder's "
        "documentation, count from the origin."
    ),
    change="Forecasts from each origin in turn, which is slower.",
    workaround="enable_optimization=False may stay.",
    targets=["darts.models.forecasting.forecasting_model", *LEARNERS],
    symbols=["ForecastingModel.historical_forecasts", *LEARNER_SYMBOLS],
    calls=["ForecastingModel.historical_forecasts", "ForecastingModel.backtest", "ForecastingModel.residuals"],
    gates=[Gate(DARTS, since="0.25")],
    reproducer=Reproducer(fails_with=[r"the backtest gives"]),
    kind="silent",
    changes_features=True,
)
