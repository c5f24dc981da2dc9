from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS
from ..._fitted import LEARNER_SYMBOLS, LEARNERS

PATCH = Patch(
    summary="A regression model's historical_forecasts are stamped output_chunk_shift steps too early.",
    cause="With retrain=False, stride 1 and an output chunk of 1, darts reuses the times of the features.",
    change="Moves those forecasts to the times that they are for. Scores from backtest and residuals follow.",
    workaround=(
        "Delete your own shift of the forecasts. If it stays, they move twice. enable_optimization=False does no harm."
    ),
    targets=["darts.utils.historical_forecasts.optimized_historical_forecasts_regression", *LEARNERS],
    symbols=[
        "darts.utils.historical_forecasts.optimized_historical_forecasts_regression._optimized_historical_forecasts_last_points_only",
        *LEARNER_SYMBOLS,
    ],
    calls=["RegressionModel.historical_forecasts", "RegressionModel.backtest", "RegressionModel.residuals"],
    gates=[Gate(BACKPORTS, since="0.28", fixed="0.33")],
    reproducer=Reproducer(fails_with=["the forecasts have the wrong times"]),
    upstream=["https://github.com/unit8co/darts/pull/2634"],
    kind="silent",
    changes_features=True,
)
