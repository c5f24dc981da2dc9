from compatshim import Gate, Patch, Symptom

from ... import BASE_MODEL_MODULES, PYTORCH_FORECASTING

PATCH = Patch(
    summary="DeepAR with n_samples=1 crashes, or samples from parameters that are not in the series' units.",
    cause="For one sample it draws from the network's raw output. For more it rescales that first.",
    change="Rescales it for one sample too.",
    workaround="Drawing two samples and keeping one may stay.",
    targets=BASE_MODEL_MODULES,
    symbols=["AutoRegressiveBaseModel.output_to_prediction"],
    calls=["DeepAR.predict", "AutoRegressiveBaseModel.decode_autoregressive"],
    gates=[Gate(PYTORCH_FORECASTING)],
    symptoms=[
        Symptom(
            r"index 2 is out of bounds for dimension \d with size 2",
            frames=["pytorch_forecasting/metrics/distributions.py"],
        )
    ],
    kind="silent",
)
