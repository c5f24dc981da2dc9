"""Draw the distribution of some returns."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from qlib.contrib.report.graph import DistplotGraph

returns = pd.DataFrame({"long": np.random.RandomState(0).randn(2000)})
bars, curve = DistplotGraph(returns, graph_kwargs={"bin_size": 0.5}).figure.data
require((len(bars.x), bars.xbins.size) == (2000, 0.5), "the histogram is wrong")
require(np.allclose(curve.y, np.exp(-np.square(curve.x) / 2) / np.sqrt(2 * np.pi), atol=0.03), "the curve is no bell")
