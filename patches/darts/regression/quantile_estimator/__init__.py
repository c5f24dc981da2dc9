from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "A regression model's get_estimator ignores quantile, and returns another quantile's estimator or all of them."
    ),
    cause="It looks at the quantile only if the model's current estimator is a wrapper for several outputs.",
    change="Returns the estimator of the quantile that was asked for. A call without a quantile is not touched.",
    workaround=(
        "Reading _model_container yourself still works. If you pass quantile and then index the result by it, delete "
        "the index."
    ),
    targets=["darts.models.forecasting.regression_model", "darts.models.forecasting.sklearn_model"],
    symbols=["RegressionModel.get_estimator"],
    calls=["RegressionModel.get_estimator", "SKLearnModel.get_estimator"],
    gates=[Gate(BACKPORTS, since="0.34", fixed="0.37")],
    upstream=["https://github.com/unit8co/darts/pull/2838"],
    reproducer=Reproducer(fails_with=["the estimators are for the quantiles"]),
    kind="silent",
)
