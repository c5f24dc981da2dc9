from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="A regression model with multi_models=False crashes when it predicts likelihood parameters for n > 1.",
    cause="darts appends each step's parameters to the target's history, which has fewer columns.",
    change="Keeps the parameters out of the history. Within one output chunk, nothing reads that part of it.",
    workaround="Nothing.",
    targets=["darts.models.forecasting.regression_model"],
    symbols=["RegressionModel.predict"],
    calls=["RegressionModel.predict", "RegressionModel.historical_forecasts"],
    gates=[Gate(BACKPORTS, fixed="0.31")],
    symptoms=[Symptom(r"must match exactly, but along dimension 2", frames=["forecasting/regression_model.py"])],
    upstream=["https://github.com/unit8co/darts/pull/2545"],
    kind="crash",
)
