"""Passes a frame whose droplevel and groupby have the defaults that the processor assumes."""

import numpy as np
import pandas as pd
from observed import report
from qlib.contrib.data.processor import ConfigSectionProcessor


class ByColumn(pd.DataFrame):
    _constructor = property(lambda self: ByColumn)

    def droplevel(self, level):
        return super().droplevel(level, axis=1)

    def groupby(self, level, group_keys=False):
        return pd.DataFrame(self).groupby(level=level, group_keys=group_keys)


days = pd.date_range("2020-01-01", periods=2)
index = pd.MultiIndex.from_product([days, list("ABC")], names=["datetime", "instrument"])
columns = pd.MultiIndex.from_tuples([("feature", "KMID"), ("label", "LABEL0")])
frame = pd.DataFrame(np.random.RandomState(0).randn(6, 2), index, columns)
report(ConfigSectionProcessor()(ByColumn(frame)))
