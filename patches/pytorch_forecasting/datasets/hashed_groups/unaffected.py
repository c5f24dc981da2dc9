"""Finds a series of the experimental TimeSeries by the hash of its name. Programs run under PYTHONHASHSEED=0.

Needs: pytorch-forecasting>=1.4,<1.8
"""

from observed import report
from pytorch_forecasting.data.timeseries import TimeSeries
from pytorch_forecasting_setup import sales

names = {hash(name): name for name in "ab"}
report(names[TimeSeries(sales("b"), time="t", target="y", group=["store"])[0]["group"].item()])
