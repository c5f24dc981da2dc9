from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="plot_prediction_actual_by_variable crashes if the target has a plain TorchNormalizer.",
    cause="It passes a NumPy array to inverse_transform, which takes only tensors.",
    change="inverse_transform turns an array into a tensor of floats.",
    workaround="Delete your own conversion. If it stays, it does no harm.",
    targets=["pytorch_forecasting.data.encoders"],
    symbols=["TorchNormalizer.inverse_transform"],
    calls=["TorchNormalizer.inverse_transform", "BaseModelWithCovariates.plot_prediction_actual_by_variable"],
    gates=[Gate(BACKPORTS, fixed="1.5")],
    symptoms=[Symptom(r"for \*: 'numpy\.ndarray' and 'Tensor'", frames=["pytorch_forecasting/data/encoders.py"])],
    upstream=[
        "https://github.com/sktime/pytorch-forecasting/pull/1903",
        "https://github.com/sktime/pytorch-forecasting/issues/1822",
    ],
    kind="crash",
)
