"""Has several batches only for metrics that are means. A root mean squared error gets one batch an epoch.

Needs: darts>=0.27
"""

from darts_setup import linear, waves
from observed import report
from torchmetrics import MeanAbsoluteError, MeanSquaredError, MetricCollection, TweedieDevianceScore

means = MetricCollection([MeanAbsoluteError(), MeanSquaredError(), TweedieDevianceScore()])
for metrics, length in ((means, 15), (MeanSquaredError(squared=False), 11)):
    series = waves(1, length)
    model = linear(normalize=False, torch_metrics=metrics).fit(series, val_series=series, epochs=2)
    report(model.trainer.callback_metrics)
