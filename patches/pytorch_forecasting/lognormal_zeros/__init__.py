from compatshim import Gate, Patch, Symptom

from .. import BACKPORTS

PATCH = Patch(
    summary="LogNormalDistributionLoss crashes on a target of 0, which also pads the shorter horizons of a batch.",
    cause="The distribution has no density at 0, and padding is masked only after the loss is computed.",
    change=(
        "Scores a target of 0 as 1e-12. Padding then counts for nothing, but a real 0 has a very large loss. A "
        "negative target is still an error."
    ),
    workaround="An offset that keeps your targets positive may stay, and trains better.",
    targets=["pytorch_forecasting.metrics.distributions"],
    gates=[Gate(BACKPORTS, fixed="1.8")],
    symptoms=[
        Symptom(r"to be within the support .+ of the distribution LogNormal", frames=["pytorch_forecasting/metrics/"])
    ],
    upstream=[
        "https://github.com/sktime/pytorch-forecasting/pull/2275",
        "https://github.com/sktime/pytorch-forecasting/issues/1921",
    ],
    kind="crash",
)
