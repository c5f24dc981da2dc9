"""Keep the last two of three series, which have two features each."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from gluonts.dataset.multivariate_grouper import MultivariateGrouper

data = [
    {"start": pd.Period("2021", "D"), "target": np.full(2, n), "feat_dynamic_real": np.array([[n, n], [-n, -n]])}
    for n in (1.0, 2.0, 3.0)
]
(group,) = MultivariateGrouper(max_target_dim=2)(data)
found = group["feat_dynamic_real"][:, 0].tolist()
require(found == [2, -2, 3, -3], f"the group has the features {found}")
