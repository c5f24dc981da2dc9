"""Patches: darts.shap_other_method
Needs: darts>=0.27 darts<0.33 shap
"""

import numpy as np
import pytest
from darts.explainability import ShapExplainer
from darts.models import LinearRegressionModel

from compatshim.patches.darts._toy import waves


@pytest.mark.parametrize(("lags", "kind"), [(2, "PartitionExplainer"), (1, "PermutationExplainer")])
def test_partition_gives_a_linear_models_own_terms(patched, lags, kind):
    series = waves(1, 14)[0].astype("float64")
    model = LinearRegressionModel(lags=lags).fit(series)
    explainer = ShapExplainer(model, shap_method="partition")
    assert type(explainer.explainers.explainers).__name__ == kind
    found = explainer.explain(series[-3:])
    centred = found.get_feature_values(1).values() - explainer.explainers.background_X.to_numpy().mean(0)
    np.testing.assert_allclose(found.get_explanation(1).values(), centred * model.model.coef_, atol=1e-6)
