"""Add two labels to a fitted encoder."""

from compatshim.kit.repro import require
import pandas as pd
from pytorch_forecasting.data import NaNLabelEncoder

encoder = NaNLabelEncoder(add_nan=True).fit(pd.Series(["a", "b"])).fit(pd.Series(["c", "d"]))
(label,) = encoder.inverse_transform(encoder.transform(pd.Series(["c"])))
require(label == "c", f"the label c comes back as {label}")
