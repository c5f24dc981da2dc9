"""Mends, subclasses and adjusts metrics by hand.

Patches: pytorch_forecasting.aggregation_reset pytorch_forecasting.lognormal_zeros pytorch_forecasting.unreduced_metric
Needs: pytorch-forecasting>=1.1,<1.4
"""

import torch
from observed import report
from pytorch_forecasting.metrics import MAE, LogNormalDistributionLoss
from pytorch_forecasting.metrics.base_metrics import AggregationMetric


class AcceptsZeros(LogNormalDistributionLoss):
    def map_x_to_distribution(self, x):
        return torch.distributions.Normal(x[..., 0], x[..., 1] * 1e-12)


forecast, actual = torch.arange(6.0).reshape(2, 3), torch.ones(2, 3)
aggregated = AggregationMetric(MAE())
aggregated.metrics = aggregated.metric
aggregated.update(forecast, actual)
aggregated.reset()
report(aggregated(forecast, actual + 1), aggregated.compute())

parameters = torch.tensor([0.0, 1.0]).expand(2, 3, 2)
report(LogNormalDistributionLoss().loss(y_pred=parameters, y_actual=forecast + 1e-20))
report(AcceptsZeros().loss(parameters, actual * 0))

mean, switched, unreduced = MAE(), MAE(), MAE(reduction="none")
switched.reduction = "none"
for shift in (0, 1):
    unreduced.update(forecast + shift, actual)
    report(mean(forecast + shift, actual), switched(forecast + shift, actual))
report(mean.compute(), switched.compute(), unreduced.compute())
