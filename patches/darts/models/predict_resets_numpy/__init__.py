from compatshim import Gate, Patch, Reproducer, Target

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "predict, and creating a model with random_state, rewind NumPy's global generator, so a bootstrap or a random "
        "search around them repeats its draws."
    ),
    cause=(
        "Models without torch load their own stream into that generator, and leave it there. Its documentation calls "
        "that context isolated, as it is for neural models."
    ),
    change=(
        "Puts the script's state back. A model's own samples stay the same, and a regression model with random_state "
        "still fits an estimator that has no seed from that one. What the script draws afterwards changes, and so do "
        "the seeds of later models that are given none."
    ),
    workaround=(
        "Your own generator may stay. If a model's random_state also seeded your script, call np.random.seed. To vary "
        "the fits of a regression model that has random_state, vary that, and not NumPy's seed."
    ),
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
        *(
            f"{model}.{method}"
            for model in ("ARIMA", "KalmanForecaster", "SKLearnModel", "VARIMA")
            for method in ("__init__", "_predict")
        ),
        *("ConformalModel.__init__", "ConformalModel._calibrate_forecasts", "SKLearnModel.fit"),
        *("ExponentialSmoothing.__init__", "ExponentialSmoothing.predict"),
        *("FutureCovariatesLocalForecastingModel.predict", "ModelMeta.__call__"),
    ],
    calls=["SKLearnModel", "SKLearnModel.predict", "ConformalModel.predict", "ForecastingModel.predict"],
    gates=[Gate(BACKPORTS, since="0.32")],
    cannot_tell="whether the script draws from NumPy's global generator afterwards",
    reproducer=Reproducer(fails_with=[r"the draws after \w+ are"]),
    kind="silent",
)
