"""Builds a second dataset from one that lags a categorical, and leaves the lag out of the list of columns.

Needs: pytorch-forecasting>=1.1,<1.2
"""

from observed import report

from compatshim.patches.pytorch_forecasting._toy import dataset, sales

frame = sales([0]).assign(offer=["a", "b", "c"] * 10)
data = dataset(frame, time_varying_known_categoricals=["offer"], lags={"offer": [1]})
report(data.from_dataset(data, frame, time_varying_known_categoricals=["offer"])[0])
