from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="With multi_models=False and an integer index, historical_forecasts(retrain=False) crashes.",
    cause="darts moves the bounds of both kinds of covariate, and those of a kind that the model lacks are None.",
    change="Gives absent covariates bounds that can be moved. Nothing reads them.",
    workaround="Delete enable_optimization=False. If it stays, the backtest is only slower.",
    targets=["darts.utils.historical_forecasts.utils"],
    symbols=["darts.utils.historical_forecasts.utils._get_historical_forecast_boundaries"],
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
