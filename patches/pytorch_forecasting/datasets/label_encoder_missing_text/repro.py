"""Encode text that has a missing value."""

from compatshim.kit.repro import require
import pandas as pd
from pytorch_forecasting.data import NaNLabelEncoder

codes = NaNLabelEncoder(add_nan=True).fit_transform(pd.Series(["b", None, "a", None])).tolist()
require(codes == [2, 0, 1, 0], f"the codes are {codes}")
