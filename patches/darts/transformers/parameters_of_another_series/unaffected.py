"""Gives all series the same lambda, in two jobs."""

import joblib
import numpy as np
from darts import TimeSeries
from darts.dataprocessing.transformers import BoxCox
from observed import report

series = [TimeSeries.from_values(np.arange(1.0, 9))] * 2
with joblib.parallel_backend("threading"):
    report(BoxCox(lmbda=0.2, n_jobs=2).fit_transform(series))
