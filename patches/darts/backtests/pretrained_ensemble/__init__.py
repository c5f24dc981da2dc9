from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary=(
        "An ensemble of trained neural models, with train_forecasting_models=False, crashes in historical_forecasts."
    ),
    cause="Each retraining starts from a copy of the ensemble, and a copy of a neural model has no network.",
    change="Lets the copy share the networks that it will not train.",
    workaround="Nothing. A loop of your own over fit and predict works as before.",
    targets=["darts.models.forecasting.ensemble_model"],
    symbols=["EnsembleModel.untrained_model"],
    calls=[
        "EnsembleModel.historical_forecasts",
        "EnsembleModel.backtest",
        "EnsembleModel.residuals",
        "EnsembleModel.untrained_model",
    ],
    gates=[Gate(BACKPORTS, fixed="0.38")],
    upstream=["https://github.com/unit8co/darts/pull/2894"],
    symptoms=[
        Symptom(
            r"'NoneType' object has no attribute 'set_predict_parameters'",
            frames=["darts/models/forecasting/ensemble_model.py"],
        )
    ],
    kind="crash",
)
