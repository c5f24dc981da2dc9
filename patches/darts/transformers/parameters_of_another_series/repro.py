"""Transform two equal series with two lambdas, in one job and in two."""

from compatshim.kit.repro import require
import numpy as np
from darts import TimeSeries
import joblib
from darts.dataprocessing.transformers import BoxCox

series = [TimeSeries.from_values(np.arange(1.0, 9))] * 2
with joblib.parallel_backend("threading"):
    one, two = (
        [each.last_value() for each in BoxCox(lmbda=[[0.2], [0.8]], n_jobs=n).fit_transform(series)] for n in (1, 2)
    )
require(one == two, f"two jobs give {two}, and one {one}")
