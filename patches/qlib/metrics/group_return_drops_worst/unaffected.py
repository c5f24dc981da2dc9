"""Splits four stocks into two groups. It draws its own distributions, which plotly 7 no longer does.

Needs: plotly statsmodels
"""

import importlib

import numpy as np
import pandas as pd
from observed import report
from plotly import figure_factory, graph_objects

figure_factory.create_distplot = lambda data, *_, **__: graph_objects.Figure(graph_objects.Box(x=data[0]))
reports = importlib.import_module("qlib.contrib.report.analysis_model")
index = pd.MultiIndex.from_product(
    [list("ABCD"), pd.date_range("2022-01-03", periods=3)], names=["instrument", "datetime"]
)
values = np.outer([5, 4, 3, 2], [1.0, 2.0, 4.0]).ravel()
table = pd.DataFrame({"score": values, "label": values}, index)
figure, _ = reports.model_performance_graph(table, N=2, graph_names=["group_return"], show_notebook=False)
report([list(each.y) for each in figure.data])
