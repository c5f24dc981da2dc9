from compatshim import Gate, Patch, Reproducer, Target

from ... import BACKPORTS

PATCH = Patch(
    summary="predict rewinds NumPy's global generator, so a bootstrap around it repeats its draws.",
    cause=(
        "Models without torch load their own stream into that generator, and leave it there. Its documentation calls "
        "that context isolated, as it is for neural models."
    ),
    change=(
        "Puts the script's state back after a forecast. A model's own samples stay the same. What the script draws "
        "afterwards changes, and so do the seeds of later models that are given none."
    ),
    workaround="Your own generator may stay.",
    targets=[
        *(
            f"darts.models.forecasting.{name}"
            for name in (
                "arima",
                "conformal_models",
                "exponential_smoothing",
                "kalman_forecaster",
                "sklearn_model",
                "varima",
            )
        ),
        Target("darts.models.forecasting.forecasting_model", "cover_extras"),
    ],
    symbols=[
        *(f"{model}._predict" for model in ("ARIMA", "KalmanForecaster", "SKLearnModel", "VARIMA")),
        "ConformalModel._calibrate_forecasts",
        "ExponentialSmoothing.predict",
        "FutureCovariatesLocalForecastingModel.predict",
    ],
    calls=["SKLearnModel.predict", "ConformalModel.predict", "ForecastingModel.predict"],
    gates=[Gate(BACKPORTS, since="0.32")],
    cannot_tell="whether the script draws from NumPy's global generator afterwards",
    reproducer=Reproducer(fails_with=[r"the draws after \w+ are"]),
    kind="silent",
)
