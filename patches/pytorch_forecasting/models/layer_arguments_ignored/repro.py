"""Share the weights of three blocks in each stack."""

from compatshim.kit.repro import require
from compatshim.patches.pytorch_forecasting._toy import dataset, sales
from pytorch_forecasting import NBeats

data = dataset(sales([0], 12), time_varying_known_reals=[], static_categoricals=[])
shared, apart = (NBeats.from_dataset(data, widths=[4, 4], sharing=[each] * 2).size() for each in (True, False))
require(3 * shared == apart, f"sharing leaves {shared} of {apart} weights")
