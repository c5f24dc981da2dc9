from compatshim import Gate, Patch, Reproducer, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary='Calling a metric with reduction="none", such as MAE, crashes.',
    cause="Its running state starts as a scalar, to which torchmetrics can't append a batch.",
    change="Appends each batch's losses and lengths to the earlier ones. Shorter horizons are padded with NaN.",
    workaround="Calls of update and compute, or of loss, may stay.",
    targets=["pytorch_forecasting.metrics.base_metrics"],
    symbols=["MultiHorizonMetric._reduce_states"],
    calls=["MultiHorizonMetric.forward"],
    gates=[Gate(BACKPORTS, fixed="1.4")],
    symptoms=[
        Symptom(r"zero-dimensional tensor \(at position 0\) cannot be concatenated", frames=["torchmetrics/metric.py"])
    ],
    # Older torchmetrics adds the batches up instead, and fails if their sizes differ.
    reproducer=Reproducer(fails_with=[r"The size of tensor a \(2\) must match the size of tensor b \(3\)"]),
    upstream=[
        "https://github.com/sktime/pytorch-forecasting/pull/1872",
        "https://github.com/sktime/pytorch-forecasting/issues/1614",
    ],
    kind="crash",
)
