"""Builds two datasets, and keeps both.

Needs: pytorch-forecasting>=1.1,<1.5
"""

from observed import report

from compatshim.patches.pytorch_forecasting._toy import dataset, sales

first, second = (dataset(sales([store]), lags={"y": [2]}) for store in (0, 1))
report(first.max_lag, first.lagged_targets, first[0], second[0])
