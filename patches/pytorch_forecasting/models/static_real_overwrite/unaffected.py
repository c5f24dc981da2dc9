"""Overwrites a static real with target="all", and a real that varies in time in the decoder alone.

Needs: pytorch-forecasting>=1.1,<1.3
"""

from observed import report

from compatshim.patches.pytorch_forecasting._toy import dataset, sales

data = dataset(sales([0]).assign(area=2.0), static_reals=["area"], scalers={"area": None})
data.set_overwrite_values(5.0, "area", target="all")
report(data[0])
data.set_overwrite_values(5.0, "price")
report(data[0])
