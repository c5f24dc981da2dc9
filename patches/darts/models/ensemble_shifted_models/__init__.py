from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="RegressionEnsembleModel crashes on models with an output_chunk_shift, in fit or only later in predict.",
    cause="It combines the steps right after the series, which those models don't forecast.",
    change="Raises an error that names the shift and the ways out, before any model is trained.",
    workaround="A subclass that forecasts or combines in its own way is left alone.",
    targets=["darts.models.forecasting.regression_ensemble_model"],
    symbols=["RegressionEnsembleModel.fit"],
    calls=["RegressionEnsembleModel.fit", "RegressionEnsembleModel.historical_forecasts"],
    gates=[Gate(BACKPORTS, since="0.28", fixed="0.44")],
    symptoms=[
        Symptom(
            r"Cannot perform auto-regression .* with a model that uses a shifted output chunk",
            frames=["darts/models/forecasting/regression_ensemble_model.py"],
        )
    ],
    upstream=["https://github.com/unit8co/darts/pull/3041"],
    kind="crash",
)
