"""Test a model on two days when half of 50 stocks are 1 above the day's mean, and the others 1 below."""

import io
from contextlib import redirect_stdout

from compatshim.kit.repro import require
import numpy as np
import pandas as pd
from qlib.contrib.model.highfreq_gdbt_model import HFLGBModel
from qlib.data.dataset import DatasetH
from qlib.data.dataset.handler import DataHandlerLP

days = pd.date_range("2022-01-03", periods=2)
index = pd.MultiIndex.from_product([days, [f"S{number:02}" for number in range(50)]], names=["datetime", "instrument"])
alpha = np.tile([1.0, -1.0], 50)
frame = pd.DataFrame({("feature", "x"): alpha, ("label", "y"): alpha + np.repeat([5, 9], 50)}, index)
dataset = DatasetH(DataHandlerLP.from_df(frame), dict.fromkeys(["train", "valid", "test"], tuple(days)))
model = HFLGBModel(num_threads=1)
model.fit(dataset, num_boost_round=1)
with redirect_stdout(io.StringIO()) as printed:
    model.hf_signal_test(dataset)
require("alpha: 1.0, Negative average alpha: -1.0" in printed.getvalue(), f"it printed {printed.getvalue()}")
