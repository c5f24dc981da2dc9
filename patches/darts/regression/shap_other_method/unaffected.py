"""Asks for the permutation method, and for a partition of a single feature. Running them would wait for a compiler.

Needs: shap darts<0.45
"""

from darts.explainability import ShapExplainer
from darts.models import LinearRegressionModel
from darts_setup import waves
from observed import report

for lags, method in [(3, "permutation"), (1, "partition")]:
    explainer = ShapExplainer(LinearRegressionModel(lags=lags).fit(waves(1)[0]), shap_method=method)
    report(type(explainer.explainers.explainers).__name__)
