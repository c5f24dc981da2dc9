from compatshim import Gate, Patch, Symptom, Target

from ... import BACKPORTS

PATCH = Patch(
    summary="With multi_models=False and an integer index, historical_forecasts(retrain=False) crashes.",
    cause="darts moves the bounds of both kinds of covariate, and those of a kind that the model lacks are None.",
    change="Gives absent covariates bounds that can be moved. Nothing reads them.",
    workaround="Delete enable_optimization=False. If it stays, the backtest is only slower.",
    targets=["darts.utils.historical_forecasts.utils", Target("darts.models.forecasting.forecasting_model", "watch")],
    symbols=[
        "ForecastingModel.historical_forecasts",
        "darts.utils.historical_forecasts.utils._get_historical_forecast_boundaries",
    ],
    calls=["RegressionModel.historical_forecasts", "RegressionModel.backtest", "RegressionModel.residuals"],
    gates=[Gate(BACKPORTS, fixed="0.40")],
    upstream=["https://github.com/unit8co/darts/pull/2921"],
    symptoms=[
        Symptom(
            r"unsupported operand type\(s\) for -=: 'NoneType' and 'NoneType'",
            frames=["darts/utils/historical_forecasts/"],
        )
    ],
    kind="crash",
)
