from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "XGBModel, LightGBMModel and CatBoostModel build val_series' features without encoders or static "
        "covariates, or with lags on the wrong components."
    ),
    cause=(
        "The validation set is built before fit has set those up. Early stopping then watches a meaningless score, "
        "or fit crashes."
    ),
    change="Builds the validation set just before the estimator is fitted, in the same way as the training set.",
    workaround=(
        "Delete the encodings that you add to the validation covariates. If they stay, they are used as they are."
    ),
    targets=[
        "darts.models.forecasting.xgboost",
        "darts.models.forecasting.lgbm",
        "darts.models.forecasting.catboost_model",
    ],
    symbols=["CatBoostModel.fit", "LightGBMModel.fit", "XGBModel.fit"],
    calls=["XGBModel.fit", "LightGBMModel.fit", "CatBoostModel.fit"],
    gates=[Gate(BACKPORTS, fixed="0.30")],
    upstream=["https://github.com/unit8co/darts/pull/2383"],
    reproducer=Reproducer(fails_with=["the validation error is"], may_skip=["needs xgboost"]),
    kind="silent",
)
