from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary=("StdScaler gives an infinite scale for values around 1e19 or more, so losses and forecasts become NaN."),
    cause="It squares the deviations in float32.",
    change="Where the scale overflowed, computes it from smaller numbers. Every other scale keeps its bits.",
    workaround="Nothing. Data that you have scaled down does no harm.",
    targets=["gluonts.torch.scaler"],
    symbols=["StdScaler.__call__"],
    calls=["StdScaler.__call__", "PyTorchLightningEstimator.train", "PyTorchPredictor.predict"],
    gates=[Gate(BACKPORTS, fixed="0.17")],
    upstream=["https://github.com/awslabs/gluonts/pull/3312"],
    reproducer=Reproducer(fails_with=["the scale overflowed"]),
    kind="silent",
    cannot_tell="On a GPU, looking at the scales would make every batch wait, and traced code can't look at all.",
)
