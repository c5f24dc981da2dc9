from compatshim import Gate, Patch, Reproducer

from ... import DARTS

PATCH = Patch(
    summary=(
        "With static covariates for each component, LightGBMModel and CatBoostModel take the wrong features for "
        "categorical."
    ),
    cause=(
        "darts counts one feature for each static covariate, and lagged_feature_names shows one for each of its rows."
    ),
    change="Marks every row's feature of the covariates that you name. Fitted models stay as they are.",
    workaround="Nothing. Fit again any model that has categorical_static_covariates with several rows.",
    targets=["darts.models.forecasting.regression_model", "darts.models.forecasting.sklearn_model"],
    symbols=["*WithCategorical*._get_categorical_features"],
    calls=["LightGBMModel.fit", "CatBoostModel.fit"],
    follows=["darts.categorical_component_lags"],
    gates=[Gate(DARTS)],
    reproducer=Reproducer(
        needs=["darts.multi_output"], fails_with=["the categorical columns are"], may_skip=["needs lightgbm"]
    ),
    kind="silent",
)
