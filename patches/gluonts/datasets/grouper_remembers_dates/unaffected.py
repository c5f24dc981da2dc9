"""Groups the training part first, and then the whole."""

import numpy as np
import pandas as pd
from gluonts.dataset.multivariate_grouper import MultivariateGrouper
from observed import report

grouper = MultivariateGrouper()
for length in (5, 8):
    (grouped,) = grouper(
        [{"start": pd.Period("2021", "D"), "target": np.arange(length) + each} for each in (0.0, 10.0)]
    )
report(grouped["target"])
