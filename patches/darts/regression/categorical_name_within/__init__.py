from compatshim import Gate, Patch, Reproducer

from ... import DARTS

PATCH = Patch(
    summary='With "day" declared as categorical, LightGBMModel also takes "daylight" for a category.',
    cause="It searches the features' names for that text. The documentation promises only the named components.",
    change="Keeps only the features of the covariates that you name. Fitted models stay as they are.",
    workaround="Name each categorical covariate in full. Fit again any model with such names.",
    targets=["darts.models.forecasting.regression_model"],
    symbols=["RegressionModelWithCategoricalCovariates._get_categorical_features"],
    calls=["LightGBMModel.fit"],
    follows=["darts.categorical_component_lags"],
    gates=[Gate(DARTS, fixed="0.35")],
    reproducer=Reproducer(fails_with=["the categorical columns are"], may_skip=["needs lightgbm"]),
    kind="silent",
)
