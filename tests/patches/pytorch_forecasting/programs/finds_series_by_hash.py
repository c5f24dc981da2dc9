"""Finds a series of the experimental TimeSeries by the hash of its name. Programs run under PYTHONHASHSEED=0.

Patches: pytorch_forecasting.hashed_groups
Needs: pytorch-forecasting>=1.4,<1.8
"""

from _common import sales
from observed import report
from pytorch_forecasting.data.timeseries import TimeSeries

names = {hash(name): name for name in "ab"}
report(names[TimeSeries(sales("b"), time="t", target="y", group=["store"])[0]["group"].item()])
