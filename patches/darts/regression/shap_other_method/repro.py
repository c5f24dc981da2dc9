"""Ask for the partition method, and see what is built. Running it would wait for SHAP's compiler."""

from compatshim.kit.repro import require, skip
from importlib.util import find_spec
from unittest.mock import patch
import numpy as np
from darts import TimeSeries

if find_spec("shap") is None:
    skip("needs shap")
from shap import PartitionExplainer
from darts.explainability import ShapExplainer
from darts.models import LinearRegressionModel

model = LinearRegressionModel(lags=3).fit(TimeSeries.from_values(np.random.RandomState(0).rand(30)))
with patch.object(PartitionExplainer, "__init__", autospec=True, side_effect=PartitionExplainer.__init__) as built:
    ShapExplainer(model, shap_method="partition")
require(built.called, "no partition explainer was built")
