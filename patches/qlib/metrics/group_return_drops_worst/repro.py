"""Split five stocks into two groups. The last stock loses more than the two before it gain."""

from importlib.util import find_spec

from compatshim.kit.repro import require, skip
import numpy as np
import pandas as pd

if not (find_spec("plotly") and find_spec("statsmodels")):
    skip("needs plotly and statsmodels")
from qlib.contrib.report.analysis_model import model_performance_graph

index = pd.MultiIndex.from_product(
    [list("ABCDE"), pd.date_range("2022-01-03", periods=3)], names=["instrument", "datetime"]
)
values = np.outer([5, 4, 3, 2, -8], [1.0, 2.0, 4.0]).ravel()
table = pd.DataFrame({"score": values, "label": values}, index)
figure, _ = model_performance_graph(table, N=2, graph_names=["group_return"], show_notebook=False)
got = figure.data[1].y[0]
require(got == -1, f"the second group returns {got}")
