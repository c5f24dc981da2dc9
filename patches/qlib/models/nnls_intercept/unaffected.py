"""Fits a line with a positive intercept."""

import pandas as pd
from observed import report
from qlib.contrib.model.linear import LinearModel
from qlib.data.dataset import DatasetH
from qlib.data.dataset.handler import DataHandlerLP

from compatshim.patches.qlib._toy import WEEK, ranking

x = -ranking("A", "B", "C")
handler = DataHandlerLP.from_df(pd.DataFrame({("feature", "x"): x, ("label", "y"): x + 5}))
model = LinearModel("nnls", fit_intercept=True).fit(DatasetH(handler, {"train": (WEEK[0], WEEK[-1])}))
report(model.coef_, model.intercept_)
