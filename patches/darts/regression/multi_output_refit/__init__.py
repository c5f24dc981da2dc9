from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="A second fit of a regression model on several components crashes if it has an estimator for each.",
    cause="darts wraps its MultiOutputRegressor in another one.",
    change="Fits the wrapper that the model already had.",
    workaround="Nothing. Making a new model for each fit does no harm.",
    targets=["darts.models.forecasting.regression_model"],
    symbols=["RegressionModel._fit_model"],
    calls=["RegressionModel.fit", "RegressionModel.historical_forecasts"],
    gates=[Gate(BACKPORTS, since="0.30", fixed="0.34")],
    symptoms=[
        Symptom(r"\(no varargs\)\. <class 'darts\.utils\.multioutput", frames=["darts/utils/multioutput.py"]),
        Symptom(r"`y` must have at least two dimensions for multi-output", frames=["darts/utils/multioutput.py"]),
    ],
    upstream=["https://github.com/unit8co/darts/pull/2659"],
    kind="crash",
)
