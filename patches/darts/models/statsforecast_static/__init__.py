from compatshim import Gate, Patch, Reproducer, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="AutoETS and other StatsForecast models crash on future covariates if the series has static covariates.",
    cause="darts fits a linear regression on both kinds of covariate, and then gives it only the future ones.",
    change="Leaves the static covariates out of that regression. Within one series they are constant.",
    workaround="Delete with_static_covariates(None). If it stays, it does no harm.",
    targets=["darts.models.forecasting.sf_auto_ets", "darts.models.forecasting.sf_model"],
    symbols=[
        "darts.models.forecasting.sf_auto_ets.LinearRegressionModel",
        "darts.models.forecasting.sf_model.LinearRegressionModel",
    ],
    calls=["StatsForecastAutoETS.fit", "AutoETS.fit", "StatsForecastModel.fit"],
    gates=[Gate(BACKPORTS, fixed="0.36")],
    upstream=["https://github.com/unit8co/darts/pull/2824"],
    symptoms=[
        Symptom(
            r"X has \d+ features, but LinearRegression is expecting \d+ features",
            frames=["darts/models/forecasting/sf_"],
        )
    ],
    reproducer=Reproducer(may_skip=["needs statsforecast"]),
    kind="crash",
)
