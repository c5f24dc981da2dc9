from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="gridsearch(use_fitted_values=True) crashes for a model class that has required arguments.",
    cause="To see whether the model has fitted values, darts builds one with no arguments.",
    change="Builds that one with the first value of each parameter.",
    workaround="Delete the defaults that you added to your class. If they stay, they do no harm.",
    targets=["darts.models.forecasting.forecasting_model"],
    symbols=["ForecastingModel.gridsearch"],
    calls=["ForecastingModel.gridsearch"],
    gates=[Gate(BACKPORTS, fixed="0.28")],
    upstream=["https://github.com/unit8co/darts/pull/2222"],
    symptoms=[
        Symptom(
            r"hasattr\(model_class\(\), .fitted_values",
            frames=["darts/models/forecasting/forecasting_model.py"],
        )
    ],
    kind="crash",
)
