from compatshim import Gate, Patch, Reproducer

from .. import BACKPORTS

PATCH = Patch(
    summary=(
        "With several components, get_multioutput_estimator returns another step's estimator, and ShapExplainer "
        "explains that one."
    ),
    cause="It adds the step and the component, though each step has one estimator for every component.",
    change="Returns the estimator for that step and component.",
    workaround=(
        "Pass the plain step and component. If you go on multiplying the step by the number of components, you can "
        "get the wrong estimator."
    ),
    targets=["darts.models.forecasting.regression_model"],
    gates=[Gate(BACKPORTS, fixed="0.28")],
    upstream=["https://github.com/unit8co/darts/pull/2246"],
    reproducer=Reproducer(fails_with=["the estimators are not the ones"]),
    kind="silent",
)
