from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="add_encoders crashes on a custom encoder that is a functools.partial or a callable object.",
    cause="To refuse lambdas, darts reads the __name__ of each callable, and these have none.",
    change="Accepts them. Lambdas are still refused.",
    workaround="Delete the __name__ that you set on it. If it stays, it does no harm.",
    targets=["darts.dataprocessing.encoders.encoders"],
    symbols=["SequentialEncoder._process_input_encoders"],
    calls=["SequentialEncoder", "ForecastingModel.fit", "RegressionModel.fit", "TorchForecastingModel.fit"],
    gates=[Gate(BACKPORTS, fixed="0.48")],
    symptoms=[Symptom(r"object has no attribute '__name__'", frames=["darts/dataprocessing/encoders/encoders.py"])],
    kind="crash",
)
