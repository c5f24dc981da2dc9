from compatshim import Gate, Patch, Symptom, Target
from compatshim.kit.dependencies import SCIKIT_LEARN

from ... import DARTS

PATCH = Patch(
    summary="Regression models with an output chunk over 1, or with several components, crash in fit.",
    cause="darts calls _get_tags and _validate_data, private methods that scikit-learn 1.7 removed.",
    change="Answers both calls, so that an estimator with several outputs is fitted once, and any other for each.",
    workaround=(
        "Delete the pin on scikit-learn, or your own _validate_data. If that stays, every estimator is still fitted "
        "for each output."
    ),
    targets=[
        Target("darts.utils.multioutput", "mend_wrapper"),
        Target("darts.models.forecasting.regression_model", "mend_choice"),
    ],
    symbols=["MultiOutputRegressor._validate_data", "RegressionModel.fit"],
    calls=["RegressionModel.fit", "RegressionModel.historical_forecasts"],
    gates=[Gate(DARTS, fixed="0.34"), Gate(SCIKIT_LEARN, since="1.7")],
    symptoms=[Symptom(r"'MultiOutputRegressor' object has no attribute '_validate_data'")],
    upstream=["https://github.com/unit8co/darts/pull/2659"],
    kind="crash",
    for_dependencies=True,
)
