"""Normalise a feature and a label within each of two days."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from qlib.contrib.data.processor import ConfigSectionProcessor

index = pd.MultiIndex.from_product(
    [pd.date_range("2022-01-03", periods=2), list("ABC")], names=["datetime", "instrument"]
)
values = [1.0, 2.0, 3.0, 30.0, 20.0, 10.0]
result = ConfigSectionProcessor()(pd.DataFrame({("feature", "KMID"): values, ("label", "LABEL0"): values}, index))
scaled = np.array([-1, 0, 1, 1, 0, -1])
require(np.allclose(result["label", "LABEL0"], scaled), "the label is not in standard deviations")
require(np.allclose(result["feature", "KMID"], scaled / 1.4826), "the feature is not in scaled median deviations")
