"""Gives plotly a create_distplot of its own before it imports the graphs.

Needs: plotly>=7
"""

import importlib

import pandas as pd
from observed import report
from plotly import figure_factory, graph_objects

figure_factory.create_distplot = lambda data, labels, **_: graph_objects.Figure(graph_objects.Box(x=data[0]))
graphs = importlib.import_module("qlib.contrib.report.graph")
report(
    graphs.DistplotGraph(pd.DataFrame({"x": [1, 2, 4]})).figure.to_json(), hasattr(figure_factory, "create_distplot")
)
