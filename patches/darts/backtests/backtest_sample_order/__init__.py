from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS
from ..._fitted import LEARNER_SYMBOLS, LEARNERS

PATCH = Patch(
    summary="A regression model's sampled historical_forecasts mix up components and steps.",
    cause=(
        "With retrain=False, darts reads the samples as the last axis of an array in which they come before the "
        "outputs."
    ),
    change="Puts the samples last before darts reads them. The same random numbers are drawn.",
    workaround="Delete enable_optimization=False. If it stays, it only costs time.",
    targets=["darts.utils.historical_forecasts.optimized_historical_forecasts_regression", *LEARNERS],
    symbols=[
        "darts.utils.historical_forecasts.optimized_historical_forecasts_regression._optimized_historical_forecasts_all_points",
        "darts.utils.historical_forecasts.optimized_historical_forecasts_regression._optimized_historical_forecasts_last_points_only",
        *LEARNER_SYMBOLS,
    ],
    calls=["RegressionModel.historical_forecasts", "RegressionModel.backtest", "RegressionModel.residuals"],
    gates=[Gate(BACKPORTS, fixed="0.31")],
    reproducer=Reproducer(fails_with=["the samples belong to other outputs"]),
    upstream=["https://github.com/unit8co/darts/pull/2534"],
    kind="silent",
    changes_features=True,
)
