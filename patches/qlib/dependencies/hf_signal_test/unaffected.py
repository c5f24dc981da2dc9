"""Gives Series.mean its level back before the test."""

import io
from contextlib import redirect_stdout
from types import SimpleNamespace

import numpy as np
import pandas as pd
from observed import report
from qlib.contrib.model.highfreq_gdbt_model import HFLGBModel

mean = pd.Series.mean
pd.Series.mean = lambda self, level=None: mean(self) if level is None else self.groupby(level=level).mean()

days = pd.date_range("2020-01-01", periods=2)
index = pd.MultiIndex.from_product([days, range(50)], names=["datetime", "instrument"])
columns = pd.MultiIndex.from_tuples([("feature", "x"), ("label", "y")])
frame = pd.DataFrame(np.random.RandomState(0).randn(100, 2), index, columns)
model = HFLGBModel()
model.model = SimpleNamespace(predict=lambda values: values[:, 0])
with redirect_stdout(io.StringIO()) as printed:
    model.hf_signal_test(dataset=SimpleNamespace(prepare=lambda *args, **kwargs: frame))
report(printed.getvalue(), frame)
