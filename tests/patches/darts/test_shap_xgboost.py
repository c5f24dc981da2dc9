"""An XGBoost model with several outputs has a base score for each.

Patches: darts.shap_xgboost
Needs: darts>=0.31 xgboost>=3.1 shap>=0.45 shap<0.50
"""

import numpy as np
import pytest
from darts import TimeSeries
from darts.explainability.shap_explainer import ShapExplainer
from darts.models import XGBModel


@pytest.mark.parametrize("options", [{}, {"feature_perturbation": "interventional"}])
def test_the_parts_add_up_to_each_forecast(patched, options):
    series = TimeSeries.from_values(np.random.default_rng(0).normal([0, 50], size=(30, 2)))
    model = XGBModel(lags=2, n_estimators=2, n_jobs=1).fit(series)
    result = ShapExplainer(model, shap_method="tree", **options).explain()
    parts = [result.get_shap_explanation_object(1, name) for name in series.components]
    sums = [np.ravel(each.base_values)[0] + each.values[0].sum() for each in parts]
    np.testing.assert_allclose(sums, model.predict(1, series[:2]).values()[0], atol=1e-3)
