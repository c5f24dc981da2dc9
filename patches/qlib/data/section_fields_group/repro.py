"""Normalise only the features, and then only the labels."""

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from qlib.contrib.data.processor import ConfigSectionProcessor

index = pd.MultiIndex.from_product([[pd.Timestamp("2022-01-03")], list("ABC")], names=["datetime", "instrument"])
frame = pd.DataFrame({("feature", "KMID"): [1, 2, 3], ("label", "LABEL0"): [1, 2, 3]}, index, dtype="float32")
for group, other, scale in (("feature", "label", 1.4826), ("label", "feature", 1)):
    result = ConfigSectionProcessor(fields_group=group)(frame.copy())
    require(result[other].equals(frame[other]), f"a column outside the group was changed: {result[other]}")
    require(np.allclose(result[group].squeeze() * scale, [-1, 0, 1]), f"the {group} is not normalised")
