from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="With lags by component, LightGBMModel and CatBoostModel treat the wrong columns as categorical.",
    cause="darts counts the columns as if every component had two lags, the smallest and the largest of all.",
    change=(
        "Finds the categorical columns among the features that the model is really fitted on. Fitted models stay as "
        "they are."
    ),
    workaround="Nothing. Fit again any model that has both a dictionary of lags and categorical covariates.",
    targets=["darts.models.forecasting.regression_model", "darts.models.forecasting.sklearn_model"],
    symbols=["RegressionModelWithCategoricalCovariates._get_categorical_features"],
    calls=["LightGBMModel.fit", "CatBoostModel.fit"],
    gates=[Gate(BACKPORTS, fixed="0.37")],
    upstream=["https://github.com/unit8co/darts/pull/2852"],
    reproducer=Reproducer(fails_with=["the categorical columns are"], may_skip=["needs lightgbm"]),
    kind="silent",
)
