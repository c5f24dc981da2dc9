"""Brings back mean(level=) for a signal test, and gives ConfigSectionProcessor a frame with the defaults it assumes.

Patches: qlib.hf_signal_test qlib.section_processor qlib.section_fields_group
Needs: pandas>=2
"""

import io
from contextlib import redirect_stdout
from types import SimpleNamespace

import numpy as np
import pandas as pd
from observed import report
from qlib.contrib.data.processor import ConfigSectionProcessor
from qlib.contrib.model.highfreq_gdbt_model import HFLGBModel
from qlib.data.dataset.processor import get_group_columns


class ByColumn(pd.DataFrame):
    _constructor = property(lambda self: ByColumn)

    def droplevel(self, level):
        return super().droplevel(level, axis=1)

    def groupby(self, level, group_keys=False):
        return pd.DataFrame(self).groupby(level=level, group_keys=group_keys)


class OwnTransform(ConfigSectionProcessor):
    def _transform(self, df):
        return df[get_group_columns(df, self.fields_group)]


days = pd.date_range("2020-01-01", periods=2)
index = pd.MultiIndex.from_product([days, range(50)], names=["datetime", "instrument"])
columns = pd.MultiIndex.from_tuples([("feature", "KMID"), ("label", "LABEL0")])
frame = pd.DataFrame(np.random.RandomState(0).randn(100, 2), index, columns)
report(ConfigSectionProcessor()(ByColumn(frame.copy())), OwnTransform("feature")(frame))

mean = pd.Series.mean
pd.Series.mean = lambda self, level=None: mean(self) if level is None else self.groupby(level=level).mean()
model = HFLGBModel()
model.model = SimpleNamespace(predict=lambda values: values[:, 0])
with redirect_stdout(io.StringIO()) as printed:
    model.hf_signal_test(dataset=SimpleNamespace(prepare=lambda *args, **kwargs: frame))
report(printed.getvalue(), frame)
