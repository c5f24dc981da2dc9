"""Build a dataset, read it, drop it, and build the next."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales
import gc
import weakref

data = dataset(sales([0]), lags={"y": [2]})
require((data.max_lag, data.lagged_targets) == (2, {"y_lagged_by_2": "y"}), "the properties are wrong")
reference = weakref.ref(data)
del data
gc.collect()
data = dataset(sales([1]))
require(reference() is None, "the dataset is still in memory")
