from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS

PATCH = Patch(
    summary="LogNormalDistributionLoss crashes on a target of 0, which also pads the shorter horizons of a batch.",
    cause="The distribution has no density at 0, and padding is masked only after the loss is computed.",
    change=(
        "Padding, and a 0 whose weight is 0, count for nothing. Any other 0 is an error that gives the ways out. 1.8 "
        "scores it as 1e-12, which outweighs the rest of the data."
    ),
    workaround="An offset that keeps your targets positive may stay.",
    targets=["pytorch_forecasting.metrics.distributions"],
    symbols=["LogNormalDistributionLoss.loss", "LogNormalDistributionLoss.update"],
    calls=[
        "LogNormalDistributionLoss.forward",
        "LogNormalDistributionLoss.update",
        "LogNormalDistributionLoss.loss",
        "Trainer.fit",
    ],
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
