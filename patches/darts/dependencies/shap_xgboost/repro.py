"""Explain a forecast. The base value and the contributions must add up to it."""

from compatshim.kit.repro import require, skip
from importlib.util import find_spec
import numpy as np
from darts import TimeSeries

if not (find_spec("xgboost") and find_spec("shap")):
    skip("needs xgboost and shap")
from darts.explainability.shap_explainer import ShapExplainer
from darts.models import XGBModel

series = TimeSeries.from_values(np.random.default_rng(0).normal(50, size=30))
model = XGBModel(lags=2, n_estimators=2, n_jobs=1).fit(series)
parts = ShapExplainer(model).explain().get_shap_explanation_object(horizon=1)
got, want = np.ravel(parts.base_values)[0] + parts.values[0].sum(), model.predict(1, series[:2]).first_value()
require(np.isclose(got, want), f"the parts add up to {got}, and the forecast is {want}")
