from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="PyTorchPredictor refuses a torch.device as its device.",
    cause="The argument is validated as a string.",
    change="Passes the device's name.",
    workaround="Delete str() around the device. If it stays, it does no harm.",
    targets=["gluonts.torch.model.predictor"],
    symbols=["PyTorchPredictor.__init__"],
    calls=["PyTorchPredictor"],
    gates=[Gate(BACKPORTS, fixed="0.14.4")],
    symptoms=[Symptom(r"1 validation error for PyTorchPredictorModel", frames=["gluonts/core/component.py"])],
    upstream=["https://github.com/awslabs/gluonts/pull/3094"],
    kind="crash",
)
