from compatshim import Gate, Patch, Reproducer, Symptom

from ... import PYTORCH_FORECASTING
from ..._modules import METRIC_MODULES

PATCH = Patch(
    summary=(
        "AggregationMetric gets a model's outputs wrong with weights or unequal horizons: it crashes, or silently "
        "scores other numbers, as for a horizon of 1."
    ),
    cause=(
        "It shapes the weights like the outputs, which have a last axis, and multiplies the targets by them too. "
        "Without that axis it gives the weighted means."
    ),
    change="Takes the weighted means of each output on its own.",
    workaround="Dropping the last axis yourself may stay.",
    targets=METRIC_MODULES,
    symbols=["AggregationMetric._calculate_mean"],
    calls=["AggregationMetric", "Trainer.fit"],
    gates=[Gate(PYTORCH_FORECASTING)],
    symptoms=[Symptom(r"in _calculate_mean$", frames=["pytorch_forecasting/metrics/base_metrics"])],
    reproducer=Reproducer(fails_with=[r"the error of the weighted mean is"]),
    kind="silent",
)
