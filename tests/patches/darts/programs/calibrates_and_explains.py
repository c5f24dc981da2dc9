"""Calibrates on nine errors, where both rules take the eighth, and explains a linear model.

Patches: darts.conformal_rank darts.shap_other_method
Needs: darts>=0.32 darts<0.33
"""

from darts.explainability import ShapExplainer
from darts.models import ConformalNaiveModel, LinearRegressionModel
from darts_setup import waves
from observed import report

(wave,) = waves(1)
model = LinearRegressionModel(lags=1).fit(wave)
report(ConformalNaiveModel(model, [0.1, 0.5, 0.9]).predict(1, wave[:10], predict_likelihood_parameters=True))
report(ShapExplainer(model, shap_method="linear").explain().get_explanation(1))
