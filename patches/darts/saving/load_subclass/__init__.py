from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="A subclass of a torch model such as NLinearModel can be saved, but load crashes.",
    cause="darts looks for the class of the network in the module of the subclass.",
    change="Also looks in the network's own module, and in those of the model's base classes.",
    workaround="Delete the import of the network's class into your module. If it stays, it does no harm.",
    targets=["darts.models.forecasting.torch_forecasting_model"],
    symbols=[
        "TorchForecastingModel.__setstate__",
        "TorchForecastingModel._init_model",
        "TorchForecastingModel._load_from_checkpoint",
    ],
    calls=["TorchForecastingModel.load", "TorchForecastingModel.load_from_checkpoint", "TorchForecastingModel.fit"],
    gates=[Gate(BACKPORTS, fixed="0.48")],
    symptoms=[
        Symptom(
            r"module '[\w.]+' has no attribute '_\w+'", frames=["darts/models/forecasting/torch_forecasting_model.py"]
        )
    ],
    kind="crash",
)
