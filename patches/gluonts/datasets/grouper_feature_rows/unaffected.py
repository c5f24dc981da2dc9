"""Groups series that start apart. Each has one feature, which the script has aligned to the group's dates."""

import numpy as np
import pandas as pd
from gluonts.dataset.multivariate_grouper import MultivariateGrouper
from observed import report

data = [
    {"start": pd.Period("2021", "D") + late, "target": np.ones(4 - late), "feat_dynamic_real": [np.arange(6) + late]}
    for late in range(3)
]
for settings in ({}, {"max_target_dim": 2}, {"num_test_dates": 1}):
    report(MultivariateGrouper(**settings)(data))
