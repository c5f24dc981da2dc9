"""Scores series that it has lined up, and samples that it has set to their quantile.

Patches: darts.variation_overlap darts.quantile_loss_samples
Needs: darts>=0.27 darts<0.29
"""

import numpy as np
from darts import TimeSeries
from darts.metrics import coefficient_of_variation, quantile_loss
from observed import report

random = np.random.RandomState(0)
actual = TimeSeries.from_values(random.rand(9, 2))
forecast = TimeSeries.from_values(np.quantile(random.rand(9, 2, 20), 0.8, axis=2, keepdims=True).repeat(2, axis=2))
report(coefficient_of_variation(actual, forecast, False), quantile_loss(actual, forecast, 0.8, reduction=max))
report(coefficient_of_variation(pred_series=[forecast] * 2, actual_series=(actual, actual + 1), inter_reduction=sum))
report(quantile_loss([actual], [forecast], tau=0.8))
