"""Transform a size and a kind that are given as a pd.Series."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from darts import TimeSeries
from darts.dataprocessing.transformers import StaticCovariatesTransformer

ones = TimeSeries.from_values(np.ones(4))
series = [ones.with_static_covariates(pd.Series({"size": size, "kind": "a"}))[1:] for size in (1.0, 2.0, 5.0)]
sizes = [each.static_covariates["size"].item() for each in StaticCovariatesTransformer().fit_transform(series)]
require(sizes == [0, 0.25, 1], f"the sizes 1, 2 and 5 became {sizes}")
