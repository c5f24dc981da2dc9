from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="historical_forecasts crashes for a regression model with static covariates and lags=None.",
    cause="With retrain=False and no target lags, darts drops the target, which holds the static covariates.",
    change="Adds each series' static covariates to its features.",
    workaround="Delete enable_optimization=False. If it stays, it only costs time.",
    targets=["darts.utils.historical_forecasts.optimized_historical_forecasts_regression"],
    symbols=[
        "darts.utils.historical_forecasts.optimized_historical_forecasts_regression._optimized_historical_forecasts_all_points",
        "darts.utils.historical_forecasts.optimized_historical_forecasts_regression._optimized_historical_forecasts_last_points_only",
    ],
    calls=["RegressionModel.historical_forecasts", "RegressionModel.backtest", "RegressionModel.residuals"],
    gates=[Gate(BACKPORTS, fixed="0.31")],
    symptoms=[
        Symptom(
            r"'NoneType' object is not iterable",
            frames=["historical_forecasts/optimized_historical_forecasts_regression.py"],
        )
    ],
    upstream=["https://github.com/unit8co/darts/pull/2426"],
    kind="crash",
)
