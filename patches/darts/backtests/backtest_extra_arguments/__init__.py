from compatshim import Gate, Patch, Reproducer, Target

from ... import BACKPORTS

PATCH = Patch(
    summary="historical_forecasts and gridsearch drop fit_kwargs that fit takes only through **kwargs.",
    cause="They keep only the arguments that fit or predict names in its signature.",
    change=(
        "Passes on each of fit_kwargs and predict_kwargs that the model, a base class or the estimator takes. One "
        "that nothing takes is still ignored."
    ),
    workaround="Delete the arguments that you don't want applied. A subclass that only names an argument can stay.",
    targets=[
        "darts.models.forecasting.forecasting_model",
        Target("darts.utils.historical_forecasts.utils", "mend_check"),
    ],
    symbols=[
        "ForecastingModel._fit_wrapper",
        "ForecastingModel._predict_wrapper",
        "ForecastingModel.historical_forecasts",
        "darts.utils.historical_forecasts.utils._historical_forecasts_check_kwargs",
        "darts.utils.historical_forecasts.utils._historical_forecasts_sanitize_kwargs",
    ],
    calls=["ForecastingModel.historical_forecasts", "ForecastingModel.backtest", "ForecastingModel.gridsearch"],
    gates=[Gate(BACKPORTS, fixed="0.27.1")],
    upstream=["https://github.com/unit8co/darts/pull/2103"],
    reproducer=Reproducer(fails_with=["fit_kwargs did not reach the estimator"]),
    kind="silent",
)
