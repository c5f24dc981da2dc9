from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="QuantileLoss crashes on a point forecast if 0.5 is not among its quantiles.",
    cause="It looks up the median, and the logged metrics need a point forecast at every step.",
    change=(
        "Interpolates the median linearly between the nearest quantile on each side. Quantiles that all lie on one "
        "side are an error."
    ),
    workaround="A 0.5 that you added, or your own to_prediction, may stay, and is used.",
    targets=["pytorch_forecasting.metrics.quantile"],
    symbols=["QuantileLoss.to_prediction"],
    calls=["QuantileLoss.to_prediction", "BaseModel.predict", "Trainer.fit"],
    gates=[Gate(BACKPORTS)],
    symptoms=[Symptom(r"ValueError: (0\.5 is not in list|\w+\.index\(x\): x not in)", frames=["metrics/quantile.py"])],
    upstream=[
        "https://github.com/sktime/pytorch-forecasting/pull/2256",
        "https://github.com/sktime/pytorch-forecasting/issues/2255",
    ],
    kind="crash",
)
