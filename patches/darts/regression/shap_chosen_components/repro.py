"""Explain the second of two components alone, and together with the first."""

from compatshim.kit.repro import require, skip
from importlib.util import find_spec
import numpy as np
from darts import TimeSeries

if find_spec("shap") is None:
    skip("needs shap")
from darts.explainability import ShapExplainer
from darts.models import LinearRegressionModel

noise = TimeSeries.from_values(np.random.RandomState(0).rand(30, 2), columns=["a", "b"])
explainer = ShapExplainer(LinearRegressionModel(lags=1).fit(noise))
alone, together = (explainer.explain(target_components=names).get_explanation(1, "b") for names in (["b"], ["a", "b"]))
require(np.allclose(alone.values(), together.values()), "the explanation is another component's")
