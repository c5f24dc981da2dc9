from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="RegressionModel.fit crashes with an estimator that takes no sample_weight, such as a Pipeline.",
    cause="darts passes sample_weight=None even when there are no weights.",
    change="Leaves that argument out for such estimators. Real weights are still refused.",
    workaround="Delete the subclass that swallows sample_weight. If it stays, it does no harm.",
    targets=["darts.models.forecasting.regression_model"],
    symbols=["RegressionModel._fit_model"],
    calls=["RegressionModel.fit", "RegressionModel.historical_forecasts", "RegressionEnsembleModel.fit"],
    gates=[Gate(BACKPORTS, since="0.30", fixed="0.31")],
    symptoms=[
        Symptom(
            r"fit\(\) got an unexpected keyword argument 'sample_weight'", frames=["forecasting/regression_model.py"]
        ),
        Symptom(
            r"Pipeline.fit does not accept the sample_weight parameter", frames=["forecasting/regression_model.py"]
        ),
    ],
    upstream=["https://github.com/unit8co/darts/pull/2445"],
    kind="crash",
)
