"""Fit a line that has a positive slope and a negative intercept."""

from compatshim.kit.repro import require
from compatshim.patches.qlib._toy import WEEK, ranking
import numpy as np
import pandas as pd
from qlib.contrib.model.linear import LinearModel
from qlib.data.dataset import DatasetH
from qlib.data.dataset.handler import DataHandlerLP

x = -ranking("A", "B", "C")
handler = DataHandlerLP.from_df(pd.DataFrame({("feature", "x"): x, ("label", "y"): x - 5}))
model = LinearModel("nnls", fit_intercept=True).fit(DatasetH(handler, {"train": (WEEK[0], WEEK[-1])}))
line = [*model.coef_, model.intercept_]
require(np.allclose(line, [1, -5]), f"y = x - 5 is fitted as {line}")
