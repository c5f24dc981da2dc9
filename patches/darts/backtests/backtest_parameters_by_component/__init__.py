from compatshim import Gate, Patch, Reproducer, Symptom

from ... import DARTS

_FRAMES = ["darts/utils/historical_forecasts/optimized_historical_forecasts_regression.py"]

PATCH = Patch(
    summary=(
        "With predict_likelihood_parameters, a regression model's backtest without retraining crashes on a hierarchy, "
        "or on static covariates for each component."
    ),
    cause="The fast backtest gives them to forecasts that have other components. predict leaves them out.",
    change="Forecasts from each origin in turn, which is slower.",
    workaround="enable_optimization=False may stay.",
    targets=["darts.models.forecasting.forecasting_model"],
    symbols=["ForecastingModel.historical_forecasts"],
    calls=["ForecastingModel.historical_forecasts", "ForecastingModel.backtest", "ForecastingModel.residuals"],
    gates=[Gate(DARTS, since="0.25")],
    symptoms=[
        Symptom(r"When passing a multi-row pandas DataFrame, the number of rows must match", frames=_FRAMES),
        Symptom(r"The keys of the hierarchy must be time series components", frames=_FRAMES),
    ],
    reproducer=Reproducer(needs=["darts.multi_output"], may_skip=["can't predict a likelihood's parameters"]),
    kind="crash",
)
