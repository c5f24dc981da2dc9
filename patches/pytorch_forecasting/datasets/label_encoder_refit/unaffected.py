"""Fits again without new labels, from scratch, and without a class for NaN."""

import numpy as np
import pandas as pd
from observed import report
from pytorch_forecasting.data import NaNLabelEncoder

for add_nan, labels, overwrite in ((True, "ba", False), (True, "cde", True), (False, "cd", False)):
    encoder = NaNLabelEncoder(add_nan=add_nan).fit(pd.Series(["a", "b"])).fit(pd.Series(list(labels)), overwrite)
    report(encoder.classes_, encoder.inverse_transform(np.arange(3)).tolist())
