from compatshim import Gate, Patch, Reproducer

from ... import BACKPORTS

PATCH = Patch(
    summary="TiDEEstimator(dropout_rate=0.0) trains with a dropout of 0.3.",
    cause="It takes 0 for a missing argument. DeepAR and the TFT honour it.",
    change="Keeps the 0.",
    workaround="A tiny rate in its place may stay.",
    targets=["gluonts.torch.model.tide.estimator"],
    symbols=["TiDEEstimator.__init__"],
    calls=["TiDEEstimator"],
    gates=[Gate(BACKPORTS, since="0.15")],
    reproducer=Reproducer(fails_with=[r"the rate is"]),
    kind="silent",
)
