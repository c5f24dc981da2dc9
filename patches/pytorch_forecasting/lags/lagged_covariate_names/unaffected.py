"""Lags a price whose scaler was fitted on an array, and so checks no names.

Needs: pytorch-forecasting>=1.1
"""

from observed import report
from sklearn.preprocessing import StandardScaler

from compatshim.patches.pytorch_forecasting._toy import dataset, sales

frame = sales([0])
scaler = StandardScaler().fit(frame[["price"]].to_numpy())
report(dataset(frame, lags={"price": [1]}, scalers={"price": scaler})[0])
