"""Has shap read a description whose base score is a plain number, beside an explanation of another model.

Needs: shap>=0.45 shap<0.50
"""

import io

import numpy as np
from darts import TimeSeries
from darts.explainability.shap_explainer import ShapExplainer
from darts.models import LinearRegressionModel
from observed import report
from shap.explainers import _tree

description = b"{i\x07learner{i\x13learner_model_param{i\x0abase_scoreSi\x045E-1}}}"
report(_tree.decode_ubjson_buffer(io.BytesIO(description)))
model = LinearRegressionModel(lags=2).fit(TimeSeries.from_values(np.random.default_rng(0).normal(size=30)))
report(ShapExplainer(model).explain().get_explanation(horizon=1))
