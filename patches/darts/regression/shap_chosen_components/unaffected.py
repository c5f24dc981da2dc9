"""Explains the first component, and then all of them in order.

Needs: darts<0.31 shap
"""

import numpy as np
from darts import TimeSeries
from darts.explainability import ShapExplainer
from darts.models import LinearRegressionModel
from observed import report

noise = TimeSeries.from_values(np.random.RandomState(0).rand(24, 2), columns=["a", "b"])
explainer = ShapExplainer(LinearRegressionModel(lags=1, output_chunk_length=2).fit(noise))
report(explainer.explain(None, None, None, [2], "a").explained_forecasts)
report(explainer.explain().explained_forecasts)
