from compatshim import Gate, Patch, Symptom

from ... import PYTORCH_FORECASTING

PATCH = Patch(
    summary=(
        'MultivariateNormalDistributionLoss fails with the transformations "count" and "relu". The default normaliser '
        "picks the second for a positive target."
    ),
    cause="They give their log-determinant as the number 0, and torch sums it over the series as a tensor.",
    change="Gives it as a tensor of zeros.",
    workaround="A normaliser with another transformation may stay.",
    targets=["pytorch_forecasting.metrics.distributions"],
    symbols=["MultivariateNormalDistributionLoss.map_x_to_distribution"],
    calls=["MultivariateNormalDistributionLoss", "Trainer.fit"],
    gates=[Gate(PYTORCH_FORECASTING)],
    symptoms=[Symptom(r"'float' object has no attribute 'shape'", frames=["pytorch_forecasting/metrics/base_metrics"])],
    kind="crash",
)
