"""Group eight steps, and then the first five."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from gluonts.dataset.multivariate_grouper import MultivariateGrouper

grouper = MultivariateGrouper()
for length in (8, 5):
    (grouped,) = grouper(
        [{"start": pd.Period("2021", "D"), "target": np.arange(length) + each} for each in (0.0, 10.0)]
    )
require(grouped["target"].shape == (2, 5), f"five steps became {grouped['target'].shape[1]}")
