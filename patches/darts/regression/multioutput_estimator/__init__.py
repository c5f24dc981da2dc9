from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "With several components, get_multioutput_estimator returns another step's estimator, and ShapExplainer "
        "explains that one."
    ),
    cause="It adds the step and the component, though each step has one estimator for every component.",
    change="Returns the estimator for that step and component.",
    workaround=(
        "Pass the plain step and component. A position that you work out yourself still works as target_dim with "
        "horizon=0, or as an index into model.estimators_. As horizon, it can give the wrong estimator, with no error."
    ),
    targets=["darts.models.forecasting.regression_model"],
    symbols=["RegressionModel.get_multioutput_estimator"],
    calls=["RegressionModel.get_multioutput_estimator", "ShapExplainer"],
    gates=[Gate(BACKPORTS, fixed="0.28")],
    upstream=["https://github.com/unit8co/darts/pull/2246"],
    reproducer=Reproducer(fails_with=["the estimators are not the ones"]),
    kind="silent",
)
