from compatshim import Gate, Patch, Symptom

from ... import BACKPORTS
from ..._modules import METRIC_MODULES

PATCH = Patch(
    summary="AggregationMetric.reset crashes, also as part of a composite loss.",
    cause="It misspells the attribute that holds its metric.",
    change="Resets that metric.",
    workaround="Delete your own reset, or the attribute `metrics`. If they stay, they are used.",
    targets=METRIC_MODULES,
    symbols=["AggregationMetric.reset"],
    calls=["AggregationMetric.reset", "CompositeMetric.reset"],
    gates=[Gate(BACKPORTS, fixed="1.8")],
    symptoms=[Symptom(r"'AggregationMetric' object has no attribute 'metrics'", frames=["metrics/base_metrics"])],
    upstream=["https://github.com/sktime/pytorch-forecasting/pull/2252"],
    kind="crash",
)
