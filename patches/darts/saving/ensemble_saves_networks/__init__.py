from compatshim import Gate, Patch, Symptom, Target

from ... import BACKPORTS

PATCH = Patch(
    summary="An ensemble with a torch model loses that model's weights in save, and can't predict after load.",
    cause="The ensemble is pickled, and a torch model leaves its network out of a pickle.",
    change=(
        "Keeps the networks in the ensemble's file, and also saves each torch model beside it, as darts 0.31 does. "
        "Weights that can't be saved are an error, and so is a forecast from a file without them."
    ),
    workaround="Nothing. Saving and loading the torch models yourself does no harm.",
    targets=[
        Target("darts.models.forecasting.forecasting_model", "save_and_load"),
        Target("darts.models.forecasting.torch_forecasting_model", "attach_networks"),
    ],
    symbols=[
        "ForecastingModel.load",
        "ForecastingModel.save",
        "TorchForecastingModel.__getstate__",
        "TorchForecastingModel.__setstate__",
        "TorchForecastingModel.predict_from_dataset",
    ],
    calls=["EnsembleModel.save", "EnsembleModel.load", "EnsembleModel.predict"],
    gates=[Gate(BACKPORTS, fixed="0.31")],
    symptoms=[
        Symptom(
            r"'NoneType' object has no attribute 'set_predict_parameters'", frames=["forecasting/ensemble_model.py"]
        )
    ],
    upstream=["https://github.com/unit8co/darts/pull/2465"],
    kind="crash",
)
