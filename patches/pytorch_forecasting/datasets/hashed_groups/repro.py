"""Read the group numbers of three series."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import sales
import pytorch_forecasting.data.timeseries as datasets

if not hasattr(datasets, "TimeSeries"):  # it came with 1.4
    raise SystemExit
data = datasets.TimeSeries(sales(range(3)), time="t", target="y", group=["store"])
groups = [data[index]["group"].item() for index in (0, 1, -1)]
require(groups == [0, 1, 2], f"the series are numbered {groups}")
